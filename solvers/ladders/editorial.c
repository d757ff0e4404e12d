/* The textbook solution: a queue of square numbers, a distance array that doubles as the visited
 * set, and a division to find the cell of each roll. */
#include <stdlib.h>
#include <string.h>

#include "solvers/ladders/variants.h"

ALWAYS_INLINE int32_t search(const struct board *board, int32_t *distance, int32_t *queue) {
    const int32_t size = board->size, last = size * size;
    const int32_t *cells = board->cells;
    memset(distance, 0xff, ((size_t)last + 1) * sizeof *distance);
    int32_t head = 0, tail = 0;
    queue[tail++] = 1;
    distance[1] = 0;
    while (head < tail) {
        const int32_t square = queue[head++];
        if (square == last)
            return distance[square];
        for (int32_t next = square + 1; next <= square + LADDERS_DIE && next <= last; next++) {
            const int32_t row = (next - 1) / size, along = (next - 1) % size;
            const int32_t column = row % 2 == 0 ? along : size - 1 - along;
            const int32_t jump = cells[(size - 1 - row) * size + column];
            const int32_t end = jump == LADDERS_PLAIN ? next : jump;
            if (distance[end] < 0) {
                distance[end] = distance[square] + 1;
                queue[tail++] = end;
            }
        }
    }
    return SOLVE_NO_PATH;
}

ALWAYS_INLINE int32_t solve(const struct board *board) {
    const size_t squares = board_cell_count(board);
    int32_t *distance = malloc((squares + 1) * sizeof *distance);
    int32_t *queue = malloc(squares * sizeof *queue);
    const int32_t answer = distance && queue ? search(board, distance, queue) : SOLVE_NO_MEMORY;
    free(distance);
    free(queue);
    return answer;
}

int32_t ladders_editorial(const struct board *board) {
    return solve(board);
}

int32_t ladders_control(const struct board *board) {
    return solve(board);
}

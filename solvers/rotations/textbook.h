/* The textbook search, which `editorial` and `hashset` share: it counts levels, queues (tail, head)
 * pairs of linear indices, decodes them by division, and checks the bounds on each move. */
#ifndef SOLVERS_ROTATIONS_TEXTBOOK_H
#define SOLVERS_ROTATIONS_TEXTBOOK_H

#include <stdlib.h>

#include "solvers/rotations/variants.h"

/* Adds a state to the visited set, and says whether it was new. Inlined, as it is a constant. */
typedef bool textbook_visit(void *visited, uint32_t state);

struct textbook_snake {
    int32_t tail, head;
};

struct textbook_search {
    int32_t size;
    const int32_t *cells;
    void *visited;
    struct textbook_snake *queue;
    size_t queued;
};

ALWAYS_INLINE void textbook_move(struct textbook_search *search, textbook_visit *visit,
                                 struct cell tail, struct cell head) {
    const int32_t size = search->size;
    if (tail.row >= size || tail.column >= size || head.row >= size || head.column >= size)
        return;
    const struct textbook_snake snake = {tail.row * size + tail.column,
                                         head.row * size + head.column};
    if (search->cells[snake.tail] == ROTATIONS_FREE &&
        search->cells[snake.head] == ROTATIONS_FREE &&
        visit(search->visited, 2 * (uint32_t)snake.tail + (tail.row != head.row)))
        search->queue[search->queued++] = snake;
}

ALWAYS_INLINE int32_t textbook_explore(struct textbook_search *search, textbook_visit *visit) {
    const int32_t size = search->size, last = size * size - 1;
    textbook_move(search, visit, (struct cell){0, 0}, (struct cell){0, 1});
    size_t taken = 0;
    for (int32_t moves = 0; taken < search->queued; moves++) {
        for (const size_t level_end = search->queued; taken < level_end; taken++) {
            const struct textbook_snake snake = search->queue[taken];
            if (snake.tail == last - 1 && snake.head == last)
                return moves;
            const struct cell tail = {snake.tail / size, snake.tail % size};
            const struct cell head = {snake.head / size, snake.head % size};
            const struct cell right = {tail.row, tail.column + 1};
            const struct cell below = {tail.row + 1, tail.column};
            textbook_move(search, visit, right, (struct cell){head.row, head.column + 1});
            textbook_move(search, visit, below, (struct cell){head.row + 1, head.column});
            if (below.row < size && right.column < size &&
                search->cells[snake.tail + size + 1] == ROTATIONS_FREE)
                textbook_move(search, visit, tail, tail.row == head.row ? below : right);
        }
    }
    return SOLVE_NO_PATH;
}

ALWAYS_INLINE int32_t textbook_solve(const struct board *board, textbook_visit *visit,
                                     void *visited) {
    struct textbook_search search = {
        .size = board->size,
        .cells = board->cells,
        .visited = visited,
        .queue = malloc(2 * board_cell_count(board) * sizeof *search.queue)};
    const int32_t answer = search.queue ? textbook_explore(&search, visit) : SOLVE_NO_MEMORY;
    free(search.queue);
    return answer;
}

#endif

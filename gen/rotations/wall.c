/* The families of `rotations` that a wall makes unsolvable. */
#include "gen/families.h"

static int32_t clamp(int32_t value, int32_t low, int32_t high) {
    return value < low ? low : value > high ? high : value;
}

/* `blocked`: the wall runs unbroken from the top row to the bottom row and wanders about the
 * anti-diagonal, with the start on its left and the target on its right. The board had a path
 * before the wall was added, so the search does reach it. */
void rotations_add_wall(struct board *board, struct random *random) {
    const int32_t size = board->size, leeway = size / 8 + 1;
    int32_t offset = 0, previous = size - 1;
    for (int32_t row = 0; row < size; row++) {
        offset = clamp(offset + random_between(random, -2, 2), -leeway, leeway);
        const int32_t column =
            clamp(size - 1 - row + offset, row == 0 ? 2 : 0, row >= size - 2 ? size - 3 : size - 1);
        const int32_t low = column < previous ? column : previous;
        const int32_t high = column < previous ? previous : column;
        for (int32_t wall = low; wall <= high; wall++)
            board->cells[board_index(board, row, wall)] = ROTATIONS_BLOCKED;
        previous = column;
    }
}

/* `early`: the snake's head has to cross every anti-diagonal, and one near the start is blocked. */
void rotations_draw_early(struct board *board, double density, struct random *random) {
    enum { NEAREST = 3, FARTHEST = 24 };
    rotations_draw_random(board, density, random);
    const int32_t diagonal =
        random_between(random, NEAREST, clamp(board->size * 2 / 3, NEAREST, FARTHEST));
    for (int32_t row = 0; row <= diagonal; row++)
        board->cells[board_index(board, row, diagonal - row)] = ROTATIONS_BLOCKED;
}

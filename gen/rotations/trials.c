/* The trial boards of `rotations`. */
#include "gen/trials.h"

#include "gen/families.h"
#include "gen/rotations/carve.h"
#include "gen/shapes.h"

/* A bit of the number for each cell but the two of the start. */
static void draw_numbered(struct board *board, uint32_t number, struct random *random) {
    (void)random;
    for (size_t index = 0; index < board_cell_count(board); index++)
        board->cells[index] = (int32_t)((number << 2 >> index) & 1);
}

static void draw_any_density(struct board *board, uint32_t number, struct random *random) {
    rotations_draw_random(board, random_between(random, 0, 30) / 100.0, random);
    if (number % 16 == 0)
        board->cells[board_cell_count(board) - 1 - number / 16 % 2] = ROTATIONS_BLOCKED;
}

/* Open ground, and a wall along the anti-diagonal with one gap. The frontier grows wide, and a
 * search that loses any part of it may miss the gap. */
static void draw_one_gap(struct board *board, uint32_t number, struct random *random) {
    const int32_t size = board->size;
    const int32_t gaps[] = {0, size - 2, random_between(random, 0, size - 2)};
    const int32_t gap = gaps[number % 3];
    board_fill(board, ROTATIONS_FREE);
    for (int32_t row = 0; row < size; row++)
        if (row != gap && row != gap + 1)
            board->cells[board_index(board, row, size - 1 - row)] = ROTATIONS_BLOCKED;
}

/* A corridor one cell wide, with just room to turn every three cells: the longest answers. */
static void draw_stairs(struct board *board, uint32_t number, struct random *random) {
    (void)number, (void)random;
    board_fill(board, ROTATIONS_BLOCKED);
    for (int32_t corner = 0; corner < board->size; corner += 3) {
        carve(board, corner, corner, 2, 2);
        carve(board, corner, corner, 4, 1);
        carve(board, corner + 3, corner, 2, 2);
        carve(board, corner + 3, corner, 1, 4);
    }
    carve(board, board->size - 4, board->size - 4, 4, 4);
}

/* Some of the four edges are open, one or two cells wide, and nothing else is. */
static void draw_edges(struct board *board, uint32_t number, struct random *random) {
    (void)random;
    const int32_t size = board->size;
    int32_t widths[4];
    for (size_t edge = 0; edge < 4; edge++, number /= 3)
        widths[edge] = (int32_t)(number % 3);
    board_fill(board, ROTATIONS_BLOCKED);
    carve(board, 0, 0, 2, 2);
    carve(board, 0, 0, widths[0], size);
    carve(board, 0, 0, size, widths[1]);
    carve(board, size - widths[2], 0, widths[2], size);
    carve(board, 0, size - widths[3], size, widths[3]);
}

static void draw_shape(struct board *board, uint32_t number, struct random *random) {
    (void)number;
    const struct shape shape = shape_at_random(random);
    rotations_draw_shape(board, &shape, random);
}

const struct trial_group rotations_trials[] = {
    {"every 2x2 board", 2, 2, 1 << 2, draw_numbered},
    {"every 3x3 board", 3, 3, 1 << 7, draw_numbered},
    {"every 4x4 board", 4, 4, 1 << 14, draw_numbered},
    {"any density", 5, 12, 4000, draw_any_density},
    {"any density", 13, 70, 232, draw_any_density},
    {"one gap", 5, 20, 48, draw_one_gap},
    {"stairs", 5, 100, 20, draw_stairs},
    {"stairs", 100, 100, 1, draw_stairs},
    {"edges", 6, 6, 81, draw_edges},
    {"edges", 100, 100, 81, draw_edges},
    {"one gap", 60, 60, 3, draw_one_gap},
    {"one gap", 100, 100, 6, draw_one_gap},
    {"any density", 95, 100, 12, draw_any_density},
    {"shapes", 101, 128, 56, draw_shape},
    {"shapes", 129, 320, 32, draw_shape},
    {0},
};

/* The rules of `ladders`, as plainly as they can be put. A state is a square number less one. */
#include "solvers/ladders/ladders.h"

struct cell ladders_cell_of(int32_t size, int32_t square) {
    const int32_t rows_below = (square - 1) / size, along = (square - 1) % size;
    return (struct cell){size - 1 - rows_below, rows_below % 2 == 0 ? along : size - 1 - along};
}

int32_t ladders_square_of(int32_t size, struct cell cell) {
    const int32_t rows_below = size - 1 - cell.row;
    return rows_below * size + (rows_below % 2 == 0 ? cell.column + 1 : size - cell.column);
}

size_t ladders_index_of(const struct board *board, int32_t square) {
    const struct cell cell = ladders_cell_of(board->size, square);
    return board_index(board, cell.row, cell.column);
}

static struct path_step start(const struct board *board) {
    const struct cell first = ladders_cell_of(board->size, 1);
    return (struct path_step){.cells = {first, first}};
}

static uint32_t goal(const struct board *board) {
    return (uint32_t)board_cell_count(board) - 1;
}

static int32_t square_rolled_onto(uint32_t state, uint32_t move) {
    return (int32_t)(state + 1) + (int32_t)(move + 1);
}

static int32_t square_after_jump(const struct board *board, int32_t square) {
    const int32_t jump = board->cells[ladders_index_of(board, square)];
    return jump == LADDERS_PLAIN ? square : jump;
}

static bool roll(const struct board *board, uint32_t state, uint32_t move, uint32_t *next) {
    const int32_t square = square_rolled_onto(state, move);
    if (square > board->size * board->size)
        return false;
    *next = (uint32_t)square_after_jump(board, square) - 1;
    return true;
}

static struct path_step step(const struct board *board, uint32_t state, uint32_t move) {
    static const char *const names[LADDERS_DIE] = {"roll 1", "roll 2", "roll 3",
                                                   "roll 4", "roll 5", "roll 6"};
    const int32_t square = square_rolled_onto(state, move);
    return (struct path_step){names[move],
                              {ladders_cell_of(board->size, square),
                               ladders_cell_of(board->size, square_after_jump(board, square))}};
}

const struct rules ladders_rules = {.states_per_cell = 1,
                                    .move_count = LADDERS_DIE,
                                    .start = start,
                                    .goal = goal,
                                    .move = roll,
                                    .step = step};

/* The descriptor of `rotations`. */
#include <stdio.h>

#include "solvers/backend.h"
#include "solvers/factorial.h"
#include "solvers/rotations/rotations.h"

static bool check(const struct board *board, struct error *error) {
    const size_t invalid = backend_best()->find_invalid(board, ROTATIONS_FREE, ROTATIONS_BLOCKED);
    if (invalid < board_cell_count(board)) {
        error_set(error, ERROR_INPUT, "%d is out of range: a cell is 0 (free) or 1 (blocked)",
                  board->cells[invalid]);
        return puzzle_blame_cell(board, invalid, error);
    }
    for (size_t index = 0; index < 2; index++) {
        if (board->cells[index] == ROTATIONS_BLOCKED) {
            error_set(error, ERROR_INPUT, "the start is blocked: the snake needs this cell");
            return puzzle_blame_cell(board, index, error);
        }
    }
    return true;
}

/* Cuts out one row and one column. The first ways cut along the diagonal. */
static void shrink(const struct board *board, uint32_t way, struct board *smaller) {
    const int32_t cut_row = (int32_t)way % board->size;
    const int32_t cut_column = (cut_row + (int32_t)way / board->size) % board->size;
    for (int32_t row = 0; row < smaller->size; row++)
        for (int32_t column = 0; column < smaller->size; column++)
            smaller->cells[board_index(smaller, row, column)] =
                board_at(board, row + (row >= cut_row), column + (column >= cut_column));
}

static void draw_cell(const struct board *board, struct cell cell, char text[CELL_TEXT_SIZE]) {
    text[0] = board_at(board, cell.row, cell.column) == ROTATIONS_BLOCKED ? '#' : '.';
    text[1] = '\0';
}

static void describe_step(const struct board *board, const struct path_step *step,
                          char text[STEP_TEXT_SIZE]) {
    (void)board;
    snprintf(text, STEP_TEXT_SIZE, "%s to (%d,%d) (%d,%d)", step->move, step->cells[0].row,
             step->cells[0].column, step->cells[1].row, step->cells[1].column);
}

const struct puzzle rotations_puzzle = {
    .name = "rotations",
    .portrait = {.summary = "the fewest slides and turns that take a two-cell snake across a grid "
                            "with blocked cells.",
                 .legend = "The snake goes from the top left to the bottom right. Dark cells are "
                           "blocked, and blue marks the cells of a best path.",
                 .size = 30},
    .leetcode_function = "minimumMoves",
    .original_size_limit = 100,
    .blank = ROTATIONS_FREE,
    .rules = &rotations_rules,
    .variants = rotations_variants,
    .factors = factorial_factors,
    .check = check,
    .shrink = shrink,
    .draw_cell = draw_cell,
    .describe_step = describe_step,
};

/* The descriptor of `ladders`. */
#include <stdio.h>

#include "solvers/backend.h"
#include "solvers/factorial.h"
#include "solvers/ladders/ladders.h"

static bool check(const struct board *board, struct error *error) {
    const int32_t last = board->size * board->size;
    const size_t invalid = backend_best()->find_invalid(board, LADDERS_PLAIN, last);
    if (invalid < board_cell_count(board)) {
        error_set(error, ERROR_INPUT, "%d is out of range: a cell is -1 or a square, 1 to %d",
                  board->cells[invalid], last);
        return puzzle_blame_cell(board, invalid, error);
    }
    const int32_t ends[] = {1, last};
    for (size_t end = 0; end < 2; end++) {
        const size_t index = ladders_index_of(board, ends[end]);
        if (board->cells[index] != LADDERS_PLAIN) {
            error_set(error, ERROR_INPUT, "a jump may not start on the %s square (%d)",
                      end == 0 ? "first" : "last", ends[end]);
            return puzzle_blame_cell(board, index, error);
        }
    }
    return true;
}

/* Cuts a run of squares out of the track. A jump into the run ends just before it instead. */
static void shrink(const struct board *board, uint32_t way, struct board *smaller) {
    const int32_t last = smaller->size * smaller->size;
    const int32_t cut = board->size * board->size - last;
    const int32_t kept = last - 1 - (int32_t)(way % (uint32_t)(last - 1));
    for (int32_t square = 1; square <= last; square++) {
        int32_t jump = board->cells[ladders_index_of(board, square > kept ? square + cut : square)];
        if (jump > kept)
            jump = jump > kept + cut ? jump - cut : kept;
        smaller->cells[ladders_index_of(smaller, square)] = jump;
    }
}

static void draw_cell(const struct board *board, struct cell cell, char text[CELL_TEXT_SIZE]) {
    const int32_t square = ladders_square_of(board->size, cell);
    const int32_t jump = board_at(board, cell.row, cell.column);
    if (jump == LADDERS_PLAIN)
        snprintf(text, CELL_TEXT_SIZE, "%d", square);
    else
        snprintf(text, CELL_TEXT_SIZE, "%d>%d", square, jump);
}

static void describe_step(const struct board *board, const struct path_step *step,
                          char text[STEP_TEXT_SIZE]) {
    const int32_t rolled = ladders_square_of(board->size, step->cells[0]);
    const int32_t ended = ladders_square_of(board->size, step->cells[1]);
    if (ended == rolled)
        snprintf(text, STEP_TEXT_SIZE, "%s to %d", step->move, rolled);
    else
        snprintf(text, STEP_TEXT_SIZE, "%s to %d, %s to %d", step->move, rolled,
                 ended > rolled ? "ladder" : "snake", ended);
}

static struct cell jump_end(const struct board *board, struct cell cell) {
    return ladders_cell_of(board->size, board_at(board, cell.row, cell.column));
}

const struct puzzle ladders_puzzle = {
    .name = "ladders",
    .portrait = {.summary = "the fewest rolls of a die that win a game of Snakes and Ladders.",
                 .legend = "The game zigzags up from the bottom left. Arrows are snakes and "
                           "ladders, and blue marks the squares and jumps of a best game.",
                 .size = 14,
                 .leads_to = jump_end},
    .leetcode_function = "snakesAndLadders",
    .original_size_limit = 20,
    .blank = LADDERS_PLAIN,
    .rules = &ladders_rules,
    .variants = ladders_variants,
    .factors = factorial_factors,
    .check = check,
    .shrink = shrink,
    .draw_cell = draw_cell,
    .describe_step = describe_step,
};

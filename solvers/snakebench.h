/* libsnakebench: exact solvers of two breadth-first-search puzzles.
 *
 *   "ladders"    Snakes and Ladders. A cell is -1, or the square that it jumps to.
 *   "rotations"  A two-cell snake that slides and turns. A cell is 0 (free) or 1 (blocked).
 *
 * The library keeps no state, and a board never changes once it is made. So any function may be
 * called from several threads at once, on the same board too, until that board is freed. Nothing
 * prints or exits. Link with `pkg-config --cflags --libs snakebench`. */
#ifndef SNAKEBENCH_H
#define SNAKEBENCH_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

typedef enum snakebench_status {
    SNAKEBENCH_OK = 0,
    SNAKEBENCH_NO_MEMORY = 1,
    SNAKEBENCH_BAD_INPUT = 2
} snakebench_status;

/* A function that fails puts the cause here, unless it was given NULL. */
typedef struct snakebench_error {
    char message[1024];
} snakebench_error;

typedef struct snakebench_board snakebench_board;

/* Counted from 0 at the top left. */
typedef struct snakebench_cell {
    int32_t row, column;
} snakebench_cell;

/* For "ladders", `move` is "roll 1" to "roll 6", and the cells are the one rolled onto and the one
 * where the move ends. For "rotations", it is "right", "down" or "turn", and the cells are those
 * that the snake then lies on, top-left first. */
typedef struct snakebench_step {
    const char *move;
    snakebench_cell cells[2];
} snakebench_step;

/* The names of the puzzles, and of a puzzle's variants that this CPU can run, from index 0. NULL
 * past the end, or for an unknown puzzle. The strings are constants. */
const char *snakebench_puzzle_name(size_t index);
const char *snakebench_variant_name(const char *puzzle, size_t index);

/* Checks and copies size * size cells, given row by row from the top. The size is 2 to 32768.
 * On failure *board is NULL. */
snakebench_status snakebench_board_create(const char *puzzle, int32_t size, const int32_t *cells,
                                          snakebench_board **board, snakebench_error *error);

/* Accepts NULL. */
void snakebench_board_free(snakebench_board *board);

/* Sets *moves to the fewest moves, or -1 if there is no path. A NULL variant means the fastest. */
snakebench_status snakebench_solve(const snakebench_board *board, const char *variant,
                                   int32_t *moves, snakebench_error *error);

/* Finds a best path of *length steps; without one, *length is -1 and *steps is NULL. This is a
 * plain search: it is slower than snakebench_solve, and takes up to 16 bytes a cell. */
snakebench_status snakebench_path(const snakebench_board *board, snakebench_step **steps,
                                  int32_t *length, snakebench_error *error);

/* Accepts NULL. */
void snakebench_path_free(snakebench_step *steps);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif

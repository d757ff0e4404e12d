/* A puzzle as a problem. An input is a board's cells, and its size the board's side. */
#ifndef BENCH_PUZZLES_PUZZLE_H
#define BENCH_PUZZLES_PUZZLE_H

#include "bench/harness/contender/program.h"
#include "bench/harness/model/profile.h"
#include "bench/harness/model/suite.h"
#include "solvers/puzzle.h"

static inline const struct puzzle *puzzle_of(const struct problem *problem) {
    return problem->context;
}

/* These two convert without copying the cells. */
static inline struct board board_of(const struct input *input) {
    return (struct board){(int32_t)input->size, input->bytes};
}

static inline struct input input_of(const struct board *board) {
    return (struct input){.size = board->size,
                          .bytes = board->cells,
                          .length = board_cell_count(board) * sizeof *board->cells};
}

extern const struct profile puzzle_profiles[];

/* In boards.c. */

extern const struct problem_methods puzzle_methods;

/* Sets the answer from the oracle. Its expanded states are added to `states`, if not NULL. */
bool input_solve(const struct problem *problem, struct input *input, double *states,
                 struct error *error);

/* The suite's `read_inputs`. */
bool boards_read(struct input_file *boards, const struct problem *const *candidates,
                 struct error *error);

/* In counterexample.c: the methods `shrink` and `print_counterexample`. */
bool counterexample_shrink(struct verification *verification, struct error *error);
bool counterexample_print(FILE *stream, const struct verification *verification, const char *quoted,
                          struct error *error);

/* In program.c: the suite's `compile`, and how a file is compiled with the headers under `root`. */
const struct program *puzzle_program(const struct suite *suite, const struct toolchain *toolchain,
                                     struct error *error);
struct source puzzle_source(const char *root, const char *path);

/* In side.c: the program of a toolchain that has a tree, and the suite's `list_code`. */
const struct program *side_program(const struct toolchain *toolchain, struct error *error);
bool side_list_code(const struct suite *suite, const struct program *program,
                    struct variant_codes *codes, struct error *error);

/* In moves_text.c: prints the moves of a best path, one a line, and draws a small board with the
 * path on it. */
bool moves_print(FILE *stream, const struct puzzle *puzzle, const struct board *board,
                 struct error *error);

#endif

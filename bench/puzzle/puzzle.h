/* A puzzle as a problem. An input is a board's cells, and its size the board's side. */
#ifndef BENCH_PUZZLE_PUZZLE_H
#define BENCH_PUZZLE_PUZZLE_H

#include "bench/problem/problem.h"
#include "solvers/puzzle.h"

struct problem puzzle_problem(const struct puzzle *puzzle, const struct problem_methods *methods);

static inline const struct puzzle *puzzle_of(const struct problem *problem) {
    return problem->context;
}

/* These two share the cells. */
static inline struct board board_of(const struct input *input) {
    return (struct board){(int32_t)input->size, input->bytes};
}

static inline struct input input_of(const struct board *board) {
    return (struct input){.size = board->size,
                          .bytes = board->cells,
                          .length = board_cell_count(board) * sizeof *board->cells};
}

/* Sets the answer, and what `read` gives. */
void input_set_answer(struct input *input, int32_t answer);

/* The same from the oracle, whose expanded states are added to `states` unless that is NULL. */
bool input_solve(const struct problem *problem, struct input *input, double *states,
                 struct error *error);

#endif

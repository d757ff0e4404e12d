/* The untimed reference: a plain breadth-first search over a puzzle's rules. It shares no code with
 * any variant, and is also where best paths come from. */
#ifndef SOLVERS_ORACLE_H
#define SOLVERS_ORACLE_H

#include "solvers/puzzle.h"

struct oracle_result {
    int32_t answer;
    uint64_t states_expanded;
};

struct path {
    int32_t length; /* or SOLVE_NO_PATH */
    struct path_step *steps;
};

uint32_t oracle_bytes_per_cell(const struct puzzle *puzzle);

bool oracle_solve(const struct puzzle *puzzle, const struct board *board,
                  struct oracle_result *result, struct error *error);

/* The caller frees path->steps. */
bool oracle_path(const struct puzzle *puzzle, const struct board *board, struct path *path,
                 struct error *error);

#endif

/* A registry row: one way to solve a puzzle. */
#ifndef SOLVERS_VARIANT_H
#define SOLVERS_VARIANT_H

#include "common/study_design.h"
#include "solvers/board.h"

#define ALWAYS_INLINE static inline __attribute__((always_inline))

enum { WORD_BITS = 64 };

enum {
    SOLVE_NO_PATH = -1,
    SOLVE_NO_MEMORY = -2,
    SOLVE_UNDECIDED =
        -3 /* from a stage of `tuned` that leaves the answer open; never from a variant */
};

/* Gets a valid board and returns the fewest moves, SOLVE_NO_PATH or SOLVE_NO_MEMORY. It leaves the
 * board as it is, takes working memory from malloc, calloc or realloc, and keeps nothing between
 * calls. */
typedef int32_t solve_function(const struct board *board);

struct backend;

/* The same, on a back end that this CPU can run. */
typedef int32_t backend_function(const struct backend *backend, const struct board *board);

enum { VARIANT_MOST_FACTORS = 8 };

struct variant {
    const char *name;
    const char *description;
    solve_function *solve;
    backend_function *solve_on; /* if `solve` picks a back end; so that tests can try each */
    enum role role;
    uint32_t bytes_per_cell; /* its most heap at the families' own densities, less 64 KiB */
    const char *levels[VARIANT_MOST_FACTORS]; /* of the puzzle's factors; NULL outside them */
    const char *moot_factor;                  /* the name of one that changes nothing in it */
    const char *twin;        /* another variant, from which it differs in one choice; or NULL */
    struct factor choice;    /* that choice: the twin has its first level */
    const char *second_twin; /* the same again, for one that lies between two others */
    struct factor second_choice;
    uint32_t needs; /* features of the CPU, from backend.h */
    bool slow;      /* a profile may leave it out of its longest workloads */
};

bool variant_runs_here(const struct variant *variant);

/* True for the solvers that users can name: all that run here but the control and the yardstick. */
bool variant_is_listed(const struct variant *variant);

/* Calls the variant, and turns SOLVE_NO_MEMORY into an error. */
bool variant_solve(const struct variant *variant, const struct board *board, int32_t *answer,
                   struct error *error);

#endif

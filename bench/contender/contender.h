/* Something to check or time: a built-in variant, or a user's solution in a shared object. Only
 * child processes open one, so that whatever it does is contained. */
#ifndef BENCH_CONTENDER_CONTENDER_H
#define BENCH_CONTENDER_CONTENDER_H

#include "solvers/puzzle.h"

struct contender {
    const char *name;
    const struct puzzle *puzzle;
    const struct variant *variant; /* or */
    const char *library;

    /* A user's solution, once opened. `load` fills an earlier input of the same size, or a new one.
     * Inputs last as long as the process. */
    void *(*load)(void *earlier, const int32_t *cells, int32_t size);
    int32_t (*run)(void *input);
};

/* The memory that a user's solution may take, besides what grows with the board. */
#define CONTENDER_BASE_MEMORY (UINT64_C(1) << 30)

struct contender contender_of_variant(const struct puzzle *puzzle, const struct variant *variant);

/* Compiles a solution as LeetCode takes it. `puzzle` is NULL unless the user chose one. */
bool contender_compile(const char *path, const struct puzzle *puzzle, struct contender *contender,
                       struct error *error);

/* Opens the contender and calls `work`: for a user's solution, on a stack with room for arrays of
 * a size that grows with the board. */
typedef void contender_work(const struct contender *contender, void *context);
bool contender_with(const struct contender *contender, int32_t board_size, contender_work *work,
                    void *context, struct error *error);

#endif

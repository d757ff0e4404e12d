/* A user's solution, exactly as LeetCode takes it. */
#ifndef BENCH_CONTENDER_SOLUTION_H
#define BENCH_CONTENDER_SOLUTION_H

#include "bench/contender/toolchain.h"
#include "bench/support/file.h"

struct solution {
    const char *path; /* for its extension, and for messages */
    struct file_text text;
    const struct puzzle *puzzle;
};

/* Tells the puzzle from the code. One that is already set is the only one that is looked for. */
bool solution_find_puzzle(struct solution *solution, const struct toolchain *toolchain,
                          struct error *error);

struct solutions {
    VECTOR_OF(struct solution);
};

/* Adds a contender for each, named after its file, with the first `layouts` layouts. */
bool solutions_compile(const struct solutions *solutions, const struct toolchain *toolchain,
                       uint32_t layouts, struct contenders *contenders, struct error *error);

#endif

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

/* Gives a contender, named after the file, with the first `layouts` layouts. */
bool solution_compile(const struct solution *solution, const struct toolchain *toolchain,
                      uint32_t layouts, struct contender *contender, struct error *error);

#endif

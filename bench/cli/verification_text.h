/* The verdicts of `verify`, in words. */
#ifndef BENCH_CLI_VERIFICATION_TEXT_H
#define BENCH_CLI_VERIFICATION_TEXT_H

#include <stdio.h>

#include "bench/check/verify.h"

/* Where each kind of verdict goes. */
struct voices {
    FILE *passes, *failures;
};

void pass_print(FILE *stream, const struct contender *group, size_t count,
                const struct verification *verification);

/* `quoted` is the line of code at fault, or NULL. */
bool counterexample_print(FILE *stream, const struct verification *verification, const char *quoted,
                          struct error *error);

/* Fails unless the count is 0. */
bool verification_conclude(size_t wrong_count, struct error *error);

/* Verifies the built-in solvers among the contenders, and fails if one is wrong. */
bool verify_variants(const struct contenders *contenders, struct voices voices,
                     struct error *error);

#endif

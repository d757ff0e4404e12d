#ifndef BENCH_CLI_VERIFICATION_TEXT_H
#define BENCH_CLI_VERIFICATION_TEXT_H

#include <stdio.h>

#include "bench/contender/contender.h"

/* Verifies the solvers among the contenders, and prints each verdict: passes to `passes`, and
 * counterexamples to standard output. Fails if any is wrong. */
bool verify_and_print(const struct contenders *contenders, FILE *passes, struct error *error);

#endif

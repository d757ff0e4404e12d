/* A board on which a solver goes wrong. These are methods of bench/problem/problem.h. */
#ifndef BENCH_PUZZLE_COUNTEREXAMPLE_H
#define BENCH_PUZZLE_COUNTEREXAMPLE_H

#include "bench/check/verify.h"

bool counterexample_shrink(struct verification *verification, struct error *error);
bool counterexample_print(FILE *stream, const struct verification *verification, const char *quoted,
                          struct error *error);

#endif

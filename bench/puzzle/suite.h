/* The puzzles of solvers/registry.c, which a command works on unless it is given a problem. */
#ifndef BENCH_PUZZLE_SUITE_H
#define BENCH_PUZZLE_SUITE_H

#include "bench/problem/suite.h"

/* NULL on failure. */
const struct suite *puzzle_suite(struct error *error);

#endif

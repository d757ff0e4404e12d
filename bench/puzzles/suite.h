/* The puzzles of solvers/registry.c, which a command works on unless it is given a problem. */
#ifndef BENCH_PUZZLES_SUITE_H
#define BENCH_PUZZLES_SUITE_H

#include "bench/harness/model/suite.h"

/* The caller adds the hooks of the report and of solutions. */
struct suite *puzzle_suite(void);

#endif

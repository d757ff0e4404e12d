#ifndef BENCH_USER_PROBLEM_DECLARATION_H
#define BENCH_USER_PROBLEM_DECLARATION_H

#include "bench/adapters/problem_jobs.h"
#include "bench/problem/problem.h"

/* Fills in a problem that has its file from what that file declares, whose texts it goes on to use.
 * One that is not sound is ERROR_INPUT. */
bool declaration_take(const struct declaration *declaration, struct problem *problem,
                      struct error *error);

#endif

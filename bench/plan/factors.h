#ifndef BENCH_PLAN_FACTORS_H
#define BENCH_PLAN_FACTORS_H

#include "bench/problem/problem.h"

/* Adds the problem's factors, and its variants' own choices, to a plan that has its variants, each
 * with the pairs among those. */
void factors_add(const struct problem *problem, struct plan *plan);

#endif

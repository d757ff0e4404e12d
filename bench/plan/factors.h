#ifndef BENCH_PLAN_FACTORS_H
#define BENCH_PLAN_FACTORS_H

#include "bench/results/plan.h"
#include "solvers/puzzle.h"

/* Adds the puzzle's factors, and its variants' own choices, to a plan that has its variants, each
 * with the pairs among those. */
void factors_add(const struct puzzle *puzzle, struct plan *plan);

#endif

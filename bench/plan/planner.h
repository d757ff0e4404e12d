/* From what the user asked for to a plan. */
#ifndef BENCH_PLAN_PLANNER_H
#define BENCH_PLAN_PLANNER_H

#include "bench/plan/inputs.h"

/* Refuses a plan that would leave out something that the user named. */
bool plan_make(const struct request *request, const struct inputs *inputs, struct plan *plan,
               struct error *error);

/* Checks that each name is a listed variant of the puzzle, or of any puzzle if that is NULL. */
bool plan_check_variants(const struct names *names, const struct puzzle *puzzle,
                         struct error *error);

#endif

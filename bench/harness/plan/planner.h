/* From what the user asked for to a plan. */
#ifndef BENCH_HARNESS_PLAN_PLANNER_H
#define BENCH_HARNESS_PLAN_PLANNER_H

#include "bench/harness/model/request.h"

/* Reads the user's files, and refuses a plan that would leave out something that the user named.
 * Notes go to `log`. */
bool plan_make(const struct request *request, struct plan *plan, FILE *log, struct error *error);

/* Makes the plan again without the solutions that have failed since. It may end up empty. */
bool plan_revise(const struct request *request, struct plan *plan, FILE *log, struct error *error);

/* As plan_make, for a plan that has its builds, with the caller's choice of variants. `choose` adds
 * a problem's variants to the plan, and returns whether the problem takes part. */
typedef bool variant_chooser(const struct request *request, const struct problem *problem,
                             struct plan *plan, const void *context);
bool plan_complete(const struct request *request, variant_chooser *choose, const void *context,
                   struct plan *plan, struct error *error);

void plan_add_variant(struct plan *plan, const struct problem *problem,
                      const struct problem_variant *variant);
void plan_add_solution(struct plan *plan, const struct solution *solution);

#endif

/* A solution's own headers, as a run keeps them: with the shape of the folders that they lay in, so
 * that every #include finds the same file again. */
#ifndef BENCH_PLAN_HEADERS_H
#define BENCH_PLAN_HEADERS_H

#include "bench/contender/solution.h"
#include "bench/results/plan.h"

/* Adds them to the solution's entry, in their order. */
void headers_plan(const struct solution *solution, struct plan_input *planned);

/* Lays their texts out in the scratch folder, and moves the solution there. */
bool headers_restore(const struct plan_input *planned, const struct file_text *texts,
                     struct solution *solution, struct error *error);

#endif

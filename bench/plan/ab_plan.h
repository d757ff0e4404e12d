/* The plan of `ab`: two contenders, or every variant against its own earlier self. */
#ifndef BENCH_PLAN_AB_PLAN_H
#define BENCH_PLAN_AB_PLAN_H

#include "bench/plan/request.h"

struct ab_request {
    const char *sides[2]; /* old and new: each a solution's path or a variant's name; or */
    const char *revision; /* whose variants are the old side */
    double seconds;       /* of timing, in all; 0 to leave it to the plan */
};

/* The request chooses workloads and variants. If the plan has two builds, they are the old and the
 * new side of every variant. Else each problem has two variants, the old side first. Notes go to
 * `log`. */
bool ab_plan(const struct ab_request *ab, struct request request, struct plan *plan, FILE *log,
             struct error *error);

#endif

/* The plans of `ab`: two contenders, or every variant against its own earlier self. */
#ifndef BENCH_HARNESS_PLAN_AB_PLAN_H
#define BENCH_HARNESS_PLAN_AB_PLAN_H

#include "bench/harness/model/request.h"
#include "bench/harness/support/checkout.h"

/* In these functions, `seconds` is the total time for timing, or 0 for the default. */

/* Each side is a solution's path or a variant's name, and the request chooses the workloads. If the
 * plan has two builds, they are the old and the new side of one variant. Else each problem has two
 * variants, the old side first. */
bool ab_plan_pair(const char *const sides[2], double seconds, struct request request,
                  struct plan *plan, struct error *error);

/* What has become of the request's variants since a revision. */
struct revision {
    const char *name;
    const struct checkouts *checkouts;
    const struct program *programs[2]; /* of the old and the new side */
    struct variant_codes changed, unchanged, added, removed;
};

/* Compiles both sides, and fills in a revision that has its name and its checkouts. */
bool ab_find_changes(const struct request *request, struct revision *revision, struct error *error);

/* The plan has two builds, the revision's first, and the changed variants. If there are none, it
 * has one unchanged variant, so that a run can be kept. */
bool ab_plan_screening(const struct revision *revision, double seconds, struct request request,
                       struct plan *plan, struct error *error);

/* Gives a plan of suspects a new seed, and a length that doubles with each retiming. */
void ab_plan_confirmation(uint32_t retimed, double seconds, struct plan *plan);

#endif

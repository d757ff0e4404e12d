/* The plan of `ab`: two contenders, or every variant against its own earlier self. */
#ifndef BENCH_HARNESS_PLAN_AB_PLAN_H
#define BENCH_HARNESS_PLAN_AB_PLAN_H

#include "bench/harness/model/request.h"

struct ab_request {
    const char *sides[2]; /* old and new: each a solution's path or a variant's name; or */
    const char *revision; /* whose variants are the old side */
    double seconds;       /* of timing, in all; 0 to leave it to the plan */
    bool keeps_run;       /* so there must be one, even if nothing changed */
};

/* The request chooses the workloads. If the plan has two builds, they are the old and the new side
 * of one variant. Else each problem has two variants, the old side first. */
bool ab_plan_pair(const struct ab_request *ab, struct request request, struct plan *plan,
                  struct error *error);

/* What has become of the request's variants since a revision. */
struct changes {
    const char *commit;
    const struct program *program; /* of the working tree */
    struct variant_codes changed, same, added, removed;
};

/* Compiles both sides. */
bool ab_find_changes(const char *revision, const struct request *request, struct changes *changes,
                     struct error *error);

/* The plan has two builds, the revision's first, and the changed variants. If there are none, it
 * has one unchanged variant, so that a run can be kept. */
bool ab_plan_screening(const struct ab_request *ab, struct request request,
                       const struct changes *changes, struct plan *plan, struct error *error);

/* Gives a plan of suspects another seed, and its length. */
void ab_plan_confirmation(const struct ab_request *ab, struct plan *plan);

/* The longest that screening and confirming may take together. */
double ab_gate_seconds(const struct ab_request *ab);

#endif

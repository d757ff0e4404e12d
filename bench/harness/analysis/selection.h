/* Which of a problem's workloads belong together, which one speaks for the rest, and how time grows
 * along them. */
#ifndef BENCH_HARNESS_ANALYSIS_SELECTION_H
#define BENCH_HARNESS_ANALYSIS_SELECTION_H

#include "bench/harness/analysis/ranking.h"

struct selection {
    VECTOR_OF(const struct ranking *);
};

/* One problem's share of the run. */
struct problem_study {
    const char *name;
    VECTOR(struct ranking) rankings; /* by family, in the plan's order, then by size and density */

    /* The timed workloads, but for the points of a sweep that leave out the factorial, unless there
     * are no others. */
    struct selection main;

    /* Of the workloads with timings, whole processes and counts: one that has at least half of the
     * user's variants, and among those the least remote from the featured family at n=1000. Each is
     * NULL if there is none. */
    const struct ranking *headline, *process_headline, *counts_headline;
};

/* Fills in all that follows its rankings. */
void selection_choose(struct problem_study *problem);

/* What the choice of a headline makes least. */
double selection_headline_cost(const struct ranking *ranking, enum measurement measurement);

bool selection_is_one_family(struct selection workloads);

/* The timed workloads that differ from this one in size alone, and itself, smallest first. */
struct selection selection_curve(const struct problem_study *problem, const struct ranking *member);

/* Of each curve among the main workloads, the point nearest to the headline's size. */
struct selection selection_across(const struct problem_study *problem);

/* The exponent k in "time is proportional to n^k", along a curve. */
struct growth {
    struct estimate exponent; /* no samples with fewer than two sizes */
    int64_t least_size, greatest_size;
};

struct growth growth_of(struct selection curve, const struct plan_variant *variant);

#endif

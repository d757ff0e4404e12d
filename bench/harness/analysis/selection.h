/* Groups a problem's workloads. A curve is one family at all its sizes. The headline is the
 * workload that represents the problem wherever a report shows only one. */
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

    /* The timed workloads, without the points of a density sweep that lack the factorial's
     * variants. If that would leave none, it has them all. */
    struct selection main;

    /* The headlines for timings, process times and counts, or NULL where there are none. Each has
     * at least half of the user's solutions if possible, and is nearest to the featured family at
     * n=1000. With several files, the first is their total, which is not among the rankings. */
    const struct ranking *headline, *process_headline, *counts_headline;
};

/* Sets `main` and the headlines from `rankings`. */
void selection_choose(struct problem_study *problem);

/* The workload with the lowest cost becomes the headline. */
double selection_headline_cost(const struct ranking *ranking, enum measurement measurement);

struct selection selection_of_one(const struct ranking *ranking);

bool selection_is_one_family(struct selection workloads);

/* The timed workloads that differ from this one in size alone, and itself, smallest first. */
struct selection selection_curve(const struct problem_study *problem, const struct ranking *member);

/* Returns one workload from each curve in `main`: the one nearest to the headline's size. */
struct selection selection_across(const struct problem_study *problem);

/* The exponent k in "time is proportional to n^k", along a curve. */
struct growth {
    struct estimate exponent; /* no samples with fewer than two sizes */
    int64_t least_size, greatest_size;
};

struct growth growth_of(struct selection curve, const struct plan_variant *variant);

#endif

/* Which of a problem's workloads belong together, and which one speaks for the rest. */
#ifndef BENCH_ANALYSIS_SELECTION_H
#define BENCH_ANALYSIS_SELECTION_H

#include "bench/analysis/study.h"

struct selection {
    VECTOR_OF(const struct ranking *);
};

struct selection selection_of_one(const struct ranking *ranking);

/* Of the workloads with this kind of measurement, one that has at least half of the user's
 * variants, and among those the least remote from the featured family at n=1000. NULL if there is
 * none. */
const struct ranking *selection_headline(const struct problem_study *problem,
                                         enum measurement measurement);

/* What that choice makes least. */
double selection_headline_cost(const struct ranking *ranking, enum measurement measurement);

/* The timed workloads that differ from this one in size alone, and itself, smallest first. */
struct selection selection_curve(const struct problem_study *problem, const struct ranking *member);

/* The timed workloads, but for the points of a sweep that leave out the factorial, unless there
 * are no others. */
struct selection selection_main(const struct problem_study *problem);

/* Of each curve among the main workloads, the point nearest to this one's size. */
struct selection selection_across(const struct problem_study *problem,
                                  const struct ranking *member);

#endif

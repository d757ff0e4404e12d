/* Comparisons across studies: the builds of a run, or several runs. */
#ifndef BENCH_HARNESS_ANALYSIS_SIDES_H
#define BENCH_HARNESS_ANALYSIS_SIDES_H

#include "bench/harness/analysis/comparison.h"
#include "bench/harness/analysis/study.h"

/* The same thing in another run or build, or NULL. `workload` is one of `run`'s. A user's files
 * must hold the same inputs, not only share a name. */
const struct ranking *counterpart_workload(const struct study *study, const struct run *run,
                                           const struct workload *workload);
const struct plan_variant *counterpart_variant(const struct plan *plan,
                                               const struct plan_variant *variant);

/* Two variants, with a part for each shared workload on which both were timed or one stopped.
 * Within one run it is paired, and their mean; else it is unpaired, and their median. */
struct comparison variants_compare(const struct study *first,
                                   const struct plan_variant *first_variant,
                                   const struct study *second,
                                   const struct plan_variant *second_variant);

/* In each row, the same comparison within each of the studies. */
struct side_rows {
    VECTOR_OF(struct comparisons);
};

struct sides {
    struct studies studies;
    struct names names;    /* of the runs; none for the builds of one run */
    struct side_rows rows; /* none with a single side */
};

/* Adds the rows: first each effect, over the workloads on which every side timed it. Then the
 * speed-up of each variant that is no part of one, on the shared workload that best stands for the
 * rest. */
void sides_compare(struct sides *sides);

struct sides sides_of_builds(const struct run *run);

#endif

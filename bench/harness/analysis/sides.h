/* Comparisons across studies: the builds of a run, or several runs. */
#ifndef BENCH_HARNESS_ANALYSIS_SIDES_H
#define BENCH_HARNESS_ANALYSIS_SIDES_H

#include "bench/harness/analysis/comparison.h"
#include "bench/harness/analysis/study.h"

/* These find the matching workload or variant in another run or build, or return NULL. `workload`
 * belongs to `run`. Two files of inputs match only if they hold the same inputs. */
const struct ranking *counterpart_workload(const struct study *study, const struct run *run,
                                           const struct workload *workload);
const struct plan_variant *counterpart_variant(const struct plan *plan,
                                               const struct plan_variant *variant);

/* Compares two variants, with a part for each shared workload on which both were timed or one
 * stopped. Within one run this is a paired mean, and between runs an unpaired median. */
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

/* Fills in `rows`. First comes each effect, over the workloads on which every side timed it. Then
 * comes the speed-up of each variant that is in no pair, on the best shared headline. */
void sides_compare(struct sides *sides);

struct sides sides_of_builds(const struct run *run);

#endif

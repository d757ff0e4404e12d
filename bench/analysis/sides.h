/* Comparisons across studies: the builds of a run, or several runs. */
#ifndef BENCH_ANALYSIS_SIDES_H
#define BENCH_ANALYSIS_SIDES_H

#include "bench/analysis/comparison.h"
#include "bench/analysis/study.h"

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

/* First each effect, over the workloads on which every side timed it. Then the speed-up of each
 * variant that is no part of one, on the shared workload that best stands for the rest. */
struct side_rows sides_compare(const struct studies *sides);

#endif

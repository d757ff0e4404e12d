/* What changed between two runs: one verdict for each variant, pooled over the shared workloads. */
#ifndef BENCH_ANALYSIS_CHANGE_H
#define BENCH_ANALYSIS_CHANGE_H

#include "bench/analysis/study.h"

/* Ratios are of new time to old time, so above 1 is slower. */
struct change {
    const struct plan_variant *variant; /* in the new run */
    size_t workloads;
    struct estimate relative; /* of its time as a multiple of the baseline's */
    struct estimate worst;    /* the same on the workload where it is greatest */
    double raw;               /* of its time as measured */
    bool judged;              /* false for the baseline, the control and the yardstick */
    enum verdict verdict;     /* resolved only beyond the threshold */
    enum verdict worst_verdict;
    const char *stop; /* why and where it stops, if the old run timed it there; else NULL */
};

struct changes {
    VECTOR_OF(struct change);
};

/* Covers the variants that both runs timed on some workload, or that now stop, in the new run's
 * order. */
struct changes changes_between(const struct study *old_study, const struct study *new_study,
                               double threshold_percent);

#endif

/* One build's rows of a run, gathered by workload and variant, with ranks, speed-ups and noise
 * floors. */
#ifndef BENCH_HARNESS_ANALYSIS_STUDY_H
#define BENCH_HARNESS_ANALYSIS_STUDY_H

#include "bench/harness/analysis/selection.h"

struct study {
    const struct run *run;
    const struct plan *plan;
    size_t build;
    const struct terms *terms; /* of the first problem, for what is said of them all */
    const struct report_hooks *hooks;
    VECTOR(struct problem_study) problems;
};

struct study study_of(const struct run *run, size_t build);

struct studies {
    VECTOR_OF(struct study);
};

/* One for each of the run's builds. */
struct studies studies_of(const struct run *run);

const struct plan_build *study_build(const struct study *study);

#endif

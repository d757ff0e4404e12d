/* The same effect or speed-up in several studies: the builds of a run, or several runs. */
#ifndef BENCH_ANALYSIS_CONTRAST_H
#define BENCH_ANALYSIS_CONTRAST_H

#include "bench/analysis/study.h"

enum { CONTRAST_MOST_SIDES = PLAN_MAX_BUILDS };

struct contrast {
    const char *problem;
    /* An effect, over all the workloads on which every side timed it; or else */
    const struct plan_factor *factor;
    size_t workloads;
    /* a variant's speed-up over the baseline, on the shared workload that best stands for the rest.
     */
    const struct plan_variant *variant, *base;
    const struct workload *workload;

    struct estimate speedups[CONTRAST_MOST_SIDES];
    double noise_floors[CONTRAST_MOST_SIDES];
    enum verdict verdicts[CONTRAST_MOST_SIDES];
};

struct contrasts {
    VECTOR_OF(struct contrast);
};

/* All effects, and then the speed-ups of the variants that are no part of an effect. */
struct contrasts contrasts_of(const struct studies *sides);

#endif

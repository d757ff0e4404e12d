/* Two contenders of one run, head to head on every workload. */
#ifndef BENCH_ANALYSIS_DUEL_H
#define BENCH_ANALYSIS_DUEL_H

#include "bench/analysis/study.h"

/* In each pair, the old side comes first. A speed-up is its time over the new side's. */
struct bout {
    const struct workload *workload;
    const struct result *results[2];
    struct estimate speedup;
};

struct duel {
    const struct plan_variant *variants[2];
    struct {
        VECTOR_OF(struct bout); /* in which both were timed, or one stopped */
    } bouts;
    double *logs;            /* each round's mean log speed-up; NULL if no bout was timed */
    struct estimate overall; /* the geometric mean over the timed bouts */
};

struct duels {
    VECTOR_OF(struct duel);
};

/* The studies are of one run, and may be one and the same. */
struct duel duel_of(const struct study *old_study, const struct plan_variant *old_variant,
                    const struct study *new_study, const struct plan_variant *new_variant);

/* The geometric mean over the duels. */
struct estimate duels_overall(const struct duels *duels, uint32_t rounds);

/* The first bout in which the new side stopped, or NULL. */
const struct bout *duel_first_stop(const struct duel *duel);

#endif

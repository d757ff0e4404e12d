/* What switching one factor buys, over the pairs of variants that differ in that factor alone. */
#ifndef BENCH_ANALYSIS_EFFECT_H
#define BENCH_ANALYSIS_EFFECT_H

#include "bench/analysis/study.h"

struct effect {
    const struct plan_factor *factor;
    size_t pairs;            /* that were timed; 0 if the workload cannot show this effect */
    struct estimate speedup; /* of the factor's second level over its first */
    enum verdict verdict;
    struct estimate layouts[LAYOUT_COUNT]; /* the same in each layout, where that was stored */
    bool changes_sign; /* one layout's interval lies above 1, and another's below */
    size_t counted_pairs;
    double costs[COUNT_KINDS][2]; /* per cell at each level, as means over the counted pairs */
};

/* A factor of another puzzle has no pairs. */
struct effect effect_of(const struct standings *standings, const struct plan_factor *factor);

/* The geometric mean of the effect over workloads of one study, which must all have timed it. */
struct estimate effect_over(const struct standings *const *workloads, size_t count,
                            const struct plan_factor *factor);

struct effects {
    VECTOR_OF(struct effect);
};

/* The effects that were timed: in the plan's order, or the largest first. */
struct effects effects_of(const struct standings *standings);
struct effects effects_by_size(const struct standings *standings);

/* How much the effect of one factor depends on another. */
struct interaction {
    const struct plan_factor *other;
    struct effect given[2]; /* at each level of the other factor */
    struct estimate ratio;  /* of the second to the first */
    enum verdict verdict;
};

struct interactions {
    VECTOR_OF(struct interaction);
};

/* Of each factor with each later one, where both levels of that have timed pairs. */
struct interactions interactions_of(const struct standings *standings);

#endif

/* What switching one factor buys, over the pairs of variants that differ in that factor alone. */
#ifndef BENCH_ANALYSIS_EFFECT_H
#define BENCH_ANALYSIS_EFFECT_H

#include "bench/analysis/study.h"

struct factors {
    VECTOR_OF(const struct plan_factor *);
};

struct effect {
    const struct plan_factor *factor;
    size_t pairs;            /* that were timed; 0 if the workload cannot show this effect */
    struct estimate speedup; /* of the factor's second level over its first */
    enum verdict verdict;
    struct estimate layouts[LAYOUT_COUNT]; /* the same in each layout, where that was stored */
    bool changes_sign; /* one layout's interval lies above 1, and another's below */
};

/* A factor of another problem has no pairs. */
struct effect effect_of(const struct ranking *ranking, const struct plan_factor *factor);

/* A workload that has timed a factor. */
struct showing {
    const struct ranking *ranking;
    const struct plan_factor *factor;
};

struct showings {
    VECTOR_OF(struct showing);
};

/* The geometric mean of the effect over workloads of one study, in the rounds that all of them
 * have. Also gives their median noise floor. */
struct estimate effect_over(const struct showings *showings, double *noise_floor);

struct effects {
    VECTOR_OF(struct effect);
};

/* The effects that were timed: in the plan's order, or the largest first. */
struct effects effects_of(const struct ranking *ranking);
struct effects effects_by_size(const struct ranking *ranking);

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
struct interactions interactions_of(const struct ranking *ranking);

#endif

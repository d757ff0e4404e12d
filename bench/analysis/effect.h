/* What switching one factor buys, over the pairs of variants that differ in that factor alone. */
#ifndef BENCH_ANALYSIS_EFFECT_H
#define BENCH_ANALYSIS_EFFECT_H

#include "bench/analysis/study.h"

enum cost {
    COST_INSTRUCTIONS,
    COST_L1_MISSES,
    COST_LAST_LEVEL_MISSES,
    COST_BRANCH_MISSES,
    COST_BYTES,
    COST_COUNT
};

struct effect {
    enum factor factor;
    size_t pairs;            /* that were timed; 0 if the workload cannot show this effect */
    struct estimate speedup; /* of the factor's second level over its first */
    enum verdict verdict;
    size_t counted_pairs;
    double costs[COST_COUNT][2]; /* per cell at each level, as means over the counted pairs */
};

struct effect effect_of(const struct standings *standings, enum factor factor);

/* The four effects, the largest first and those without pairs last. */
struct effects {
    struct effect items[FACTOR_COUNT];
};
struct effects effects_by_size(const struct standings *standings);

/* How much the effect of one factor depends on another. */
struct interaction {
    enum factor factor, other;
    struct effect given[2]; /* at each level of the other factor */
    struct estimate ratio;  /* of the second to the first; no samples unless both have pairs */
    enum verdict verdict;
};

struct interaction interaction_of(const struct standings *standings, enum factor factor,
                                  enum factor other);

#endif

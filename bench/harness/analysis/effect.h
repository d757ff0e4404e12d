/* What switching one factor buys, over the pairs of variants that differ in that factor alone. */
#ifndef BENCH_HARNESS_ANALYSIS_EFFECT_H
#define BENCH_HARNESS_ANALYSIS_EFFECT_H

#include "bench/harness/analysis/comparison.h"

/* Whether both go between the same two levels of one choice, in whatever problem or run. */
bool factors_are_alike(const struct plan_factor *one, const struct plan_factor *other);

/* The speed-up of the factor's second level over its first, or of this level over the other. Its
 * parts are the pairs. A factor of another problem has none that were timed. */
struct comparison effect_of(const struct ranking *ranking, const struct plan_factor *factor);
struct comparison effect_of_level(const struct ranking *ranking, const struct plan_factor *factor,
                                  size_t level);

/* Whether the factor was timed, and no earlier timed factor leads to the same level. So a choice
 * with many levels lists one effect for each level, and not one for each pair of levels. */
bool effect_is_listed(const struct ranking *ranking, const struct plan_factor *factor);

/* The effects that are listed, in the plan's order. */
struct comparisons effects_of(const struct ranking *ranking);

/* An effect in each layout, where those were stored. */
struct layout_effects {
    struct estimate speedups[LAYOUT_COUNT];
    bool changes_sign; /* one layout's interval lies above 1, and another's below */
};

struct layout_effects effect_by_layout(const struct comparison *effect);

/* How much the effect of one factor depends on another. */
struct interaction {
    const struct plan_factor *other;
    struct comparison given[2]; /* the effect at each level of the other factor */
    struct comparison ratio;    /* of the second to the first */
};

struct interactions {
    VECTOR_OF(struct interaction);
};

/* Of each factor with each later one, where both levels of that have timed pairs. */
struct interactions interactions_of(const struct ranking *ranking);

#endif

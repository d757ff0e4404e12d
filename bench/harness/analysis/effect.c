#include "bench/harness/analysis/effect.h"

bool factors_are_alike(const struct plan_factor *one, const struct plan_factor *other) {
    return strcmp(one->words.name, other->words.name) == 0 &&
           strcmp(one->words.levels[0], other->words.levels[0]) == 0 &&
           strcmp(one->words.levels[1], other->words.levels[1]) == 0;
}

struct comparison effect_of_level(const struct ranking *ranking, const struct plan_factor *factor,
                                  size_t level) {
    const struct result *results = ranking->results.items;
    struct comparisons pairs = {0};
    FOR_EACH (pair, factor->pairs)
        if (results[pair->variants[0]].log_ns)
            PUSH(pairs, comparison_paired(ranking, &results[pair->variants[!level]],
                                          &results[pair->variants[level]]));
    struct comparison effect = comparison_mean(pairs);
    effect.where = ranking;
    effect.factor = factor;
    return effect;
}

struct comparison effect_of(const struct ranking *ranking, const struct plan_factor *factor) {
    return effect_of_level(ranking, factor, 1);
}

bool effect_is_listed(const struct ranking *ranking, const struct plan_factor *factor) {
    for (const struct plan_factor *other = ranking->plan->factors.items; other < factor; other++)
        if (strcmp(other->words.name, factor->words.name) == 0 &&
            strcmp(other->words.levels[1], factor->words.levels[1]) == 0 &&
            effect_of(ranking, other).timed)
            return false;
    return effect_of(ranking, factor).timed;
}

struct comparisons effects_of(const struct ranking *ranking) {
    struct comparisons effects = {0};
    FOR_EACH (factor, ranking->plan->factors)
        if (effect_is_listed(ranking, factor))
            PUSH(effects, effect_of(ranking, factor));
    return effects;
}

struct layout_effects effect_by_layout(const struct comparison *effect) {
    const struct ranking *where = effect->where;
    struct layout_effects layouts;
    bool above = false, below = false;
    for (size_t layout = 0; layout < LAYOUT_COUNT; layout++) {
        struct comparisons pairs = {0};
        const size_t column = TIMING_LAYOUT_NS + layout;
        FOR_EACH (pair, effect->parts)
            PUSH(pairs, comparison_of_logs(where, ranking_logs(where, pair->results[0], column),
                                           ranking_logs(where, pair->results[1], column)));
        layouts.speedups[layout] = comparison_mean(pairs).speedup;
        above |= layouts.speedups[layout].low > 1;
        below |= layouts.speedups[layout].high < 1;
    }
    layouts.changes_sign = above && below;
    return layouts;
}

/* The effect over the pairs in which both variants have this level of another factor. */
static struct comparison effect_given(const struct comparison *effect,
                                      const struct plan_factor *other, size_t level) {
    const struct ranking *ranking = effect->where;
    struct comparisons pairs = {0};
    FOR_EACH (pair, effect->parts)
        if (plan_is_at_level(ranking->plan, pair->results[0]->variant, other, level) &&
            plan_is_at_level(ranking->plan, pair->results[1]->variant, other, level))
            PUSH(pairs, *pair);
    struct comparison given = comparison_mean(pairs);
    given.factor = effect->factor;
    return given;
}

struct interactions interactions_of(const struct ranking *ranking) {
    const struct comparisons effects = effects_of(ranking);
    struct interactions interactions = {0};
    FOR_EACH (effect, effects)
        for (const struct comparison *later = effect + 1; later < effects.items + effects.count;
             later++) {
            struct interaction both = {.other = later->factor};
            for (size_t level = 0; level < 2; level++)
                both.given[level] = effect_given(effect, both.other, level);
            both.ratio = comparison_of_logs(ranking, both.given[1].logs, both.given[0].logs);
            both.ratio.factor = effect->factor;
            both.ratio.timed = both.given[0].timed + both.given[1].timed;
            if (both.ratio.speedup.samples)
                PUSH(interactions, both);
        }
    return interactions;
}

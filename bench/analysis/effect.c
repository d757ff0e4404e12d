#include "bench/analysis/effect.h"

#include <math.h>
#include <stdlib.h>

/* The pairs whose variants have this level of another factor; or all, without one. */
struct condition {
    const struct plan_factor *factor;
    size_t level;
};

static bool meets(struct condition condition, const struct pair *pair) {
    if (!condition.factor)
        return true;
    bool found[2] = {false, false};
    FOR_EACH (other, condition.factor->pairs)
        for (size_t side = 0; side < 2; side++)
            found[side] |= other->variants[condition.level] == pair->variants[side];
    return found[0] && found[1];
}

/* Each round's mean log speed-up: in one layout, or over all if that is LAYOUT_COUNT. */
static double *round_logs(const struct ranking *ranking, const struct plan_factor *factor,
                          struct condition condition, size_t layout, size_t *pairs) {
    double *logs = arena_allocate(ranking->plan->rounds, sizeof *logs);
    *pairs = 0;
    FOR_EACH (pair, factor->pairs) {
        const double *sides[2];
        for (size_t level = 0; level < 2; level++) {
            const struct result *result = &ranking->results.items[pair->variants[level]];
            sides[level] = layout < LAYOUT_COUNT ? result->layout_log_ns[layout] : result->log_ns;
        }
        if (!sides[0] || !sides[1] || !meets(condition, pair))
            continue;
        ++*pairs;
        for (uint32_t round = 0; round < ranking->plan->rounds; round++)
            logs[round] += sides[0][round] - sides[1][round];
    }
    for (uint32_t round = 0; round < ranking->plan->rounds; round++)
        logs[round] = *pairs ? logs[round] / (double)*pairs : NAN;
    return logs;
}

static struct effect effect_within(const struct ranking *ranking, const struct plan_factor *factor,
                                   struct condition condition) {
    struct effect effect = {.factor = factor};
    bool above = false, below = false;
    for (size_t layout = 0; layout <= LAYOUT_COUNT; layout++) {
        const double *logs = round_logs(ranking, factor, condition, layout, &effect.pairs);
        *(layout < LAYOUT_COUNT ? &effect.layouts[layout] : &effect.speedup) =
            estimate_exp(estimate_mean(logs, ranking->plan->rounds));
    }
    for (size_t layout = 0; layout < LAYOUT_COUNT; layout++) {
        above |= effect.layouts[layout].low > 1;
        below |= effect.layouts[layout].high < 1;
    }
    effect.changes_sign = above && below;
    effect.verdict = ranking_verdict(ranking, effect.speedup);
    return effect;
}

struct effect effect_of(const struct ranking *ranking, const struct plan_factor *factor) {
    return effect_within(ranking, factor, (struct condition){0});
}

struct estimate effect_over(const struct showings *showings, double *noise_floor) {
    const uint32_t rounds = showings->count ? showings->items->ranking->plan->rounds : 0;
    double *means = arena_allocate(rounds, sizeof *means);
    double *floors = arena_allocate(showings->count, sizeof *floors);
    for (size_t index = 0, pairs = 0; index < showings->count; index++) {
        const struct showing *showing = &showings->items[index];
        const double *logs = round_logs(showing->ranking, showing->factor, (struct condition){0},
                                        LAYOUT_COUNT, &pairs);
        for (uint32_t round = 0; round < rounds; round++)
            means[round] += logs[round] / (double)showings->count;
        floors[index] = showing->ranking->noise_floor;
    }
    *noise_floor = estimate_median(floors, showings->count).value;
    return estimate_exp(estimate_mean(means, rounds));
}

struct effects effects_of(const struct ranking *ranking) {
    struct effects effects = {0};
    FOR_EACH (factor, ranking->plan->factors) {
        const struct effect effect = effect_of(ranking, factor);
        if (effect.speedup.samples)
            PUSH(effects, effect);
    }
    return effects;
}

static int by_size(const void *left, const void *right) {
    const struct effect *a = left, *b = right;
    const double a_size = ratio_distance(a->speedup.value),
                 b_size = ratio_distance(b->speedup.value);
    if (a_size != b_size)
        return a_size > b_size ? -1 : 1;
    return (a->factor > b->factor) - (a->factor < b->factor);
}

struct effects effects_by_size(const struct ranking *ranking) {
    struct effects effects = effects_of(ranking);
    if (effects.count)
        qsort(effects.items, effects.count, sizeof *effects.items, by_size);
    return effects;
}

static struct interaction interaction_of(const struct ranking *ranking,
                                         const struct plan_factor *factor,
                                         const struct plan_factor *other) {
    struct interaction interaction = {.other = other};
    double *logs[2];
    for (size_t level = 0; level < 2; level++) {
        const struct condition condition = {other, level};
        size_t pairs = 0;
        logs[level] = round_logs(ranking, factor, condition, LAYOUT_COUNT, &pairs);
        interaction.given[level] = effect_within(ranking, factor, condition);
    }
    for (uint32_t round = 0; round < ranking->plan->rounds; round++)
        logs[1][round] -= logs[0][round];
    interaction.ratio = estimate_exp(estimate_mean(logs[1], ranking->plan->rounds));
    interaction.verdict = ranking_verdict(ranking, interaction.ratio);
    return interaction;
}

struct interactions interactions_of(const struct ranking *ranking) {
    const struct effects effects = effects_of(ranking);
    struct interactions interactions = {0};
    for (size_t first = 0; first < effects.count; first++)
        for (size_t second = first + 1; second < effects.count; second++) {
            const struct interaction interaction =
                interaction_of(ranking, effects.items[first].factor, effects.items[second].factor);
            if (interaction.ratio.samples)
                PUSH(interactions, interaction);
        }
    return interactions;
}

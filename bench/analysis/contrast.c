#include "bench/analysis/contrast.h"

#include "bench/analysis/counterpart.h"
#include "bench/analysis/effect.h"
#include "bench/analysis/selection.h"

/* One workload on every side. */
struct shared {
    const struct ranking *sides[CONTRAST_MOST_SIDES];
};

struct all_shared {
    VECTOR_OF(struct shared);
};

static struct all_shared shared_workloads(const struct studies *sides,
                                          const struct problem_study *problem) {
    const struct selection own = selection_main(problem);
    struct all_shared all = {0};
    FOR_EACH (ranking, own) {
        struct shared shared = {{NULL}};
        bool everywhere = true;
        for (size_t side = 0; side < sides->count; side++) {
            shared.sides[side] =
                counterpart_workload(&sides->items[side], sides->items->run, (*ranking)->workload);
            everywhere &= shared.sides[side] && shared.sides[side]->timed.count;
        }
        if (everywhere)
            PUSH(all, shared);
    }
    return all;
}

static void add_effect(const struct studies *sides, const struct all_shared *all,
                       const struct plan_factor *factor, struct contrasts *contrasts) {
    struct showings timed[CONTRAST_MOST_SIDES] = {{0}};
    FOR_EACH (shared, *all) {
        bool everywhere = true;
        for (size_t side = 0; side < sides->count; side++) {
            const struct plan_factor *counterpart =
                counterpart_factor(sides->items[side].plan, factor);
            everywhere &=
                counterpart && effect_of(shared->sides[side], counterpart).speedup.samples;
        }
        for (size_t side = 0; everywhere && side < sides->count; side++)
            PUSH(timed[side],
                 (struct showing){shared->sides[side],
                                  counterpart_factor(sides->items[side].plan, factor)});
    }
    if (timed->count == 0)
        return;
    struct contrast contrast = {
        .problem = factor->problem, .factor = factor, .workloads = timed->count};
    for (size_t side = 0; side < sides->count; side++) {
        contrast.speedups[side] = effect_over(&timed[side], &contrast.noise_floors[side]);
        contrast.verdicts[side] =
            estimate_verdict(contrast.speedups[side], contrast.noise_floors[side]);
    }
    PUSH(*contrasts, contrast);
}

static bool is_in_a_pair(const struct plan *plan, const struct plan_variant *variant) {
    FOR_EACH (factor, plan->factors)
        FOR_EACH (pair, factor->pairs)
            for (size_t level = 0; level < 2; level++)
                if (&plan->variants.items[pair->variants[level]] == variant)
                    return true;
    return false;
}

static const struct result *counterpart_result(const struct ranking *ranking,
                                               const struct plan_variant *variant) {
    const struct plan_variant *counterpart = counterpart_variant(ranking->plan, variant);
    return counterpart ? ranking_result(ranking, counterpart) : NULL;
}

static void add_speedups(size_t side_count, const struct shared *shared,
                         struct contrasts *contrasts) {
    const struct ranking *first = shared->sides[0];
    for (size_t index = 0; index < first->timed.count; index++) {
        const struct plan_variant *variant = first->timed.items[index]->variant;
        struct contrast contrast = {.problem = variant->problem,
                                    .variant = variant,
                                    .base = first->base->variant,
                                    .workload = first->workload};
        bool wanted = variant != contrast.base && !roles[variant->role].unranked &&
                      !is_in_a_pair(first->plan, variant);
        for (size_t side = 0; wanted && side < side_count; side++) {
            const struct ranking *own = shared->sides[side];
            contrast.speedups[side] = ranking_speedup(own, counterpart_result(own, variant),
                                                      counterpart_result(own, contrast.base));
            contrast.noise_floors[side] = own->noise_floor;
            contrast.verdicts[side] = ranking_verdict(own, contrast.speedups[side]);
            wanted = contrast.speedups[side].samples > 0;
        }
        if (wanted)
            PUSH(*contrasts, contrast);
    }
}

static double headline_cost_of(const struct shared *shared, size_t side_count) {
    double cost = 0;
    for (size_t side = 0; side < side_count; side++)
        cost += selection_headline_cost(shared->sides[side], MEASURE_SOLVE);
    return cost;
}

struct contrasts contrasts_of(const struct studies *sides) {
    struct contrasts effects = {0}, speedups = {0};
    FOR_EACH (problem, sides->items->problems) {
        const struct all_shared all = shared_workloads(sides, problem);
        FOR_EACH (factor, sides->items->plan->factors)
            add_effect(sides, &all, factor, &effects);
        const struct shared *best = all.items;
        FOR_EACH (shared, all)
            if (headline_cost_of(shared, sides->count) < headline_cost_of(best, sides->count))
                best = shared;
        if (best)
            add_speedups(sides->count, best, &speedups);
    }
    FOR_EACH (contrast, speedups)
        PUSH(effects, *contrast);
    return effects;
}

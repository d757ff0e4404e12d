#include "bench/analysis/contrast.h"

#include "bench/analysis/effect.h"
#include "bench/analysis/selection.h"
#include "bench/analysis/twin.h"

/* One workload on every side. */
struct shared {
    const struct standings *sides[CONTRAST_MOST_SIDES];
};

struct all_shared {
    VECTOR_OF(struct shared);
};

static struct all_shared shared_workloads(const struct studies *sides,
                                          const struct problem_study *puzzle) {
    const struct selection own = selection_main(puzzle);
    struct all_shared all = {0};
    FOR_EACH (standings, own) {
        struct shared shared = {{NULL}};
        bool everywhere = true;
        for (size_t side = 0; side < sides->count; side++) {
            shared.sides[side] =
                twin_workload(&sides->items[side], sides->items->run, (*standings)->workload);
            everywhere &= shared.sides[side] && shared.sides[side]->timed_count;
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
            const struct plan_factor *twin = twin_factor(sides->items[side].plan, factor);
            everywhere &= twin && effect_of(shared->sides[side], twin).speedup.samples;
        }
        for (size_t side = 0; everywhere && side < sides->count; side++)
            PUSH(timed[side], (struct showing){shared->sides[side],
                                               twin_factor(sides->items[side].plan, factor)});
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

static const struct result *twin_result(const struct standings *standings,
                                        const struct plan_variant *variant) {
    const struct plan_variant *twin = twin_variant(standings->plan, variant);
    return twin ? standings_result(standings, twin) : NULL;
}

static void add_speedups(size_t side_count, const struct shared *shared,
                         struct contrasts *contrasts) {
    const struct standings *first = shared->sides[0];
    for (size_t index = 0; index < first->timed_count; index++) {
        const struct plan_variant *variant = first->timed[index]->variant;
        struct contrast contrast = {.problem = variant->problem,
                                    .variant = variant,
                                    .base = first->base->variant,
                                    .workload = first->workload};
        bool wanted = variant != contrast.base && !roles[variant->role].unranked &&
                      !is_in_a_pair(first->plan, variant);
        for (size_t side = 0; wanted && side < side_count; side++) {
            const struct standings *own = shared->sides[side];
            contrast.speedups[side] =
                standings_speedup(own, twin_result(own, variant), twin_result(own, contrast.base));
            contrast.noise_floors[side] = own->noise_floor;
            contrast.verdicts[side] = standings_verdict(own, contrast.speedups[side]);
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
    FOR_EACH (puzzle, sides->items->problems) {
        const struct all_shared all = shared_workloads(sides, puzzle);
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

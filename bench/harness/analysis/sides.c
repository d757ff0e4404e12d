#include "bench/harness/analysis/sides.h"

#include "bench/harness/analysis/effect.h"

static bool are_alike(const struct workload *one, const struct workload *other) {
    return strcmp(one->problem, other->problem) == 0 && strcmp(one->family, other->family) == 0 &&
           one->size == other->size && one->density == other->density &&
           !one->file == !other->file && !one->digest == !other->digest &&
           (!one->digest || strcmp(one->digest, other->digest) == 0);
}

const struct ranking *counterpart_workload(const struct study *study, const struct run *run,
                                           const struct workload *workload) {
    FOR_EACH (problem, study->problems)
        FOR_EACH (ranking, problem->rankings) {
            if (!are_alike(ranking->workload, workload))
                continue;
            if (!workload->file || ranking->workload == workload)
                return ranking;
            const struct report_hooks *hooks = ranking->hooks;
            const uint64_t hash = hooks->hash_inputs ? hooks->hash_inputs(run, workload) : 0;
            if (hash && hash == hooks->hash_inputs(study->run, ranking->workload))
                return ranking;
        }
    return NULL;
}

const struct plan_variant *counterpart_variant(const struct plan *plan,
                                               const struct plan_variant *variant) {
    const size_t index = plan_variant_index(plan, variant->problem, variant->name);
    return index < plan->variants.count ? &plan->variants.items[index] : NULL;
}

static const struct plan_factor *counterpart_factor(const struct plan *plan,
                                                    const struct plan_factor *factor) {
    FOR_EACH (other, plan->factors)
        if (strcmp(other->problem, factor->problem) == 0 && factors_are_alike(other, factor))
            return other;
    return NULL;
}

static struct comparison over_baseline(const struct ranking *ranking, const struct result *result) {
    return comparison_paired(ranking, ranking_find_role(ranking, ROLE_BASELINE), result);
}

struct comparison variants_compare(const struct study *first,
                                   const struct plan_variant *first_variant,
                                   const struct study *second,
                                   const struct plan_variant *second_variant) {
    const bool paired = first->run == second->run;
    struct comparisons parts = {0};
    FOR_EACH (problem, second->problems)
        FOR_EACH (after, problem->rankings) {
            const struct ranking *before =
                counterpart_workload(first, second->run, after->workload);
            if (!before)
                continue;
            const struct result *old = ranking_result(before, first_variant);
            const struct result *new = ranking_result(after, second_variant);
            const struct comparison part =
                paired ? comparison_paired(after, old, new)
                       : comparison_unpaired(over_baseline(before, old), over_baseline(after, new));
            if (part.speedup.samples || old->stop || new->stop)
                PUSH(parts, part);
        }
    struct comparison whole = paired ? comparison_mean(parts) : comparison_median(parts);
    whole.variant = second_variant;
    return whole;
}

/* For each workload that every side timed, its ranking on each. */
struct shared {
    VECTOR_OF(struct selection);
};

static struct shared shared_workloads(const struct studies *sides,
                                      const struct problem_study *problem) {
    struct shared shared = {0};
    FOR_EACH (ranking, problem->main) {
        struct selection rankings = {0};
        FOR_EACH (side, *sides) {
            const struct ranking *other =
                counterpart_workload(side, sides->items->run, (*ranking)->workload);
            if (other && other->timed.count)
                PUSH(rankings, other);
        }
        if (rankings.count == sides->count)
            PUSH(shared, rankings);
    }
    return shared;
}

static void add_effect(const struct shared *shared, const struct plan_factor *factor,
                       struct side_rows *rows) {
    struct comparisons parts[PLAN_MAX_BUILDS] = {{0}}, row = {0};
    FOR_EACH (rankings, *shared) {
        struct comparisons effects = {0};
        FOR_EACH (ranking, *rankings) {
            const struct plan_factor *own = counterpart_factor((*ranking)->plan, factor);
            if (own && effect_is_listed(*ranking, own))
                PUSH(effects, effect_of(*ranking, own));
        }
        for (size_t side = 0; effects.count == rankings->count && side < effects.count; side++)
            PUSH(parts[side], effects.items[side]);
    }
    for (size_t side = 0; side < PLAN_MAX_BUILDS && parts[side].count; side++)
        PUSH(row, comparison_mean(parts[side]));
    if (row.count)
        PUSH(*rows, row);
}

static const struct result *counterpart_result(const struct ranking *ranking,
                                               const struct result *result) {
    const struct plan_variant *variant = counterpart_variant(ranking->plan, result->variant);
    return variant ? ranking_result(ranking, variant) : NULL;
}

static void add_speedups(const struct selection *rankings, struct side_rows *rows) {
    const struct ranking *first = rankings->items[0];
    FOR_EACH (result, first->ranked) {
        bool wanted = *result != first->base;
        FOR_EACH (factor, first->plan->factors)
            wanted &= !plan_is_at_level(first->plan, (*result)->variant, factor, 0) &&
                      !plan_is_at_level(first->plan, (*result)->variant, factor, 1);
        struct comparisons row = {0};
        FOR_EACH (own, *rankings) {
            PUSH(row, comparison_paired(*own, counterpart_result(*own, first->base),
                                        counterpart_result(*own, *result)));
            wanted &= row.items[row.count - 1].speedup.samples > 0;
        }
        if (wanted)
            PUSH(*rows, row);
    }
}

static double headline_cost_of(const struct selection *rankings) {
    double cost = 0;
    FOR_EACH (ranking, *rankings)
        cost += selection_headline_cost(*ranking, MEASURE_SOLVE);
    return cost;
}

void sides_compare(struct sides *sides) {
    const struct study *first = sides->studies.items;
    struct side_rows speedups = {0};
    FOR_EACH (problem, first->problems) {
        const struct shared shared = shared_workloads(&sides->studies, problem);
        FOR_EACH (factor, first->plan->factors)
            add_effect(&shared, factor, &sides->rows);
        const struct selection *best = shared.items;
        FOR_EACH (rankings, shared)
            if (headline_cost_of(rankings) < headline_cost_of(best))
                best = rankings;
        if (best)
            add_speedups(best, &speedups);
    }
    FOR_EACH (row, speedups)
        PUSH(sides->rows, *row);
}

struct sides sides_of_builds(const struct run *run) {
    struct sides builds = {.studies = studies_of(run)};
    if (builds.studies.count > 1)
        sides_compare(&builds);
    return builds;
}

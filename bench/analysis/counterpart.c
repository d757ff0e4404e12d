#include "bench/analysis/counterpart.h"

#include "bench/analysis/effect.h"

static bool are_alike(const struct workload *one, const struct workload *other) {
    return strcmp(one->problem, other->problem) == 0 && strcmp(one->family, other->family) == 0 &&
           one->size == other->size && one->density == other->density && !one->file == !other->file;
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

const struct plan_factor *counterpart_factor(const struct plan *plan,
                                             const struct plan_factor *factor) {
    FOR_EACH (other, plan->factors)
        if (strcmp(other->problem, factor->problem) == 0 && factors_are_alike(other, factor))
            return other;
    return NULL;
}

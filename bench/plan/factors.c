#include "bench/plan/factors.h"

static bool are_pair(const struct problem *problem, const struct factor *factor,
                     const struct problem_variant *from, const struct problem_variant *to) {
    bool alike = strcmp(problem_level(from, factor->name), factor->levels[0]) == 0 &&
                 strcmp(problem_level(to, factor->name), factor->levels[1]) == 0;
    FOR_EACH (other, problem->choices)
        alike = alike && (strcmp(*other, factor->name) == 0 ||
                          strcmp(problem_level(from, *other), problem_level(to, *other)) == 0);
    return alike;
}

/* A pair that is the same code twice would only dilute the effect. */
static void add_pair(const struct plan *plan, const struct factor *declared,
                     const struct problem_variant *from, const struct problem_variant *to,
                     struct plan_factor *factor) {
    const struct pair pair = {{plan_variant_index(plan, factor->problem, from->name),
                               plan_variant_index(plan, factor->problem, to->name)}};
    if (pair.variants[0] == plan->variants.count || pair.variants[1] == plan->variants.count)
        return;
    if (from->moot_choice && strcmp(from->moot_choice, declared->name) == 0)
        factor->words.moot = declared->moot;
    else
        PUSH(factor->pairs, pair);
}

/* Several twins may share a choice, and are then its pairs. */
static struct plan_factor *factor_named(struct plan *plan, const struct problem *problem,
                                        const struct factor *choice) {
    FOR_EACH_MUTABLE (factor, plan->factors)
        if (strcmp(factor->problem, problem->name) == 0 &&
            strcmp(factor->words.name, choice->name) == 0)
            return factor;
    PUSH(plan->factors, (struct plan_factor){.problem = problem->name, .words = *choice});
    return &plan->factors.items[plan->factors.count - 1];
}

void factors_add(const struct problem *problem, struct plan *plan) {
    FOR_EACH (declared, problem->factors) {
        struct plan_factor factor = {.problem = problem->name, .words = *declared};
        factor.words.moot = NULL;
        FOR_EACH (from, problem->variants)
            FOR_EACH (to, problem->variants)
                if (are_pair(problem, declared, from, to))
                    add_pair(plan, declared, from, to, &factor);
        PUSH(plan->factors, factor);
    }
    FOR_EACH (variant, problem->variants)
        for (size_t index = 0; index < COUNT_OF(variant->twins); index++) {
            const struct twin twin = variant->twins[index];
            if (twin.name)
                add_pair(plan, twin.choice, problem_variant_named(problem, twin.name), variant,
                         factor_named(plan, problem, twin.choice));
        }
}

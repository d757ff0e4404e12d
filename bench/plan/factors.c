#include "bench/plan/factors.h"

#include <string.h>

#include "solvers/registry.h"

static bool same_text(const char *one, const char *other) {
    return one && other ? strcmp(one, other) == 0 : one == other;
}

static bool are_pair(const struct puzzle *puzzle, size_t factor, const struct variant *from,
                     const struct variant *to) {
    bool alike = true;
    for (size_t other = 0; other < VARIANT_MOST_FACTORS; other++)
        alike &= other == factor || same_text(from->levels[other], to->levels[other]);
    return alike && same_text(from->levels[factor], puzzle->factors[factor].levels[0]) &&
           same_text(to->levels[factor], puzzle->factors[factor].levels[1]);
}

/* A pair that is the same code twice would only dilute the effect. */
static void add_pair(const struct plan *plan, const struct factor *declared,
                     const struct variant *from, const struct variant *to,
                     struct plan_factor *factor) {
    const struct pair pair = {{plan_variant_index(plan, factor->problem, from->name),
                               plan_variant_index(plan, factor->problem, to->name)}};
    if (pair.variants[0] == plan->variants.count || pair.variants[1] == plan->variants.count)
        return;
    if (same_text(from->moot_factor, declared->name))
        factor->words.moot = declared->moot;
    else
        PUSH(factor->pairs, pair);
}

/* Several twins may share a choice, and are then its pairs. */
static struct plan_factor *factor_named(struct plan *plan, const struct puzzle *puzzle,
                                        const struct factor *choice) {
    for (size_t index = 0; index < plan->factors.count; index++) {
        struct plan_factor *factor = &plan->factors.items[index];
        if (same_text(factor->problem, puzzle->name) && same_text(factor->words.name, choice->name))
            return factor;
    }
    PUSH(plan->factors, (struct plan_factor){.problem = puzzle->name, .words = *choice});
    return &plan->factors.items[plan->factors.count - 1];
}

void factors_add(const struct puzzle *puzzle, struct plan *plan) {
    for (size_t index = 0; puzzle->factors[index].name; index++) {
        struct plan_factor factor = {.problem = puzzle->name, .words = puzzle->factors[index]};
        factor.words.moot = NULL;
        for (const struct variant *from = puzzle->variants; from->name; from++)
            for (const struct variant *to = puzzle->variants; to->name; to++)
                if (are_pair(puzzle, index, from, to))
                    add_pair(plan, &puzzle->factors[index], from, to, &factor);
        PUSH(plan->factors, factor);
    }
    for (const struct variant *variant = puzzle->variants; variant->name; variant++) {
        const struct variant *twin = variant->twin ? variant_named(puzzle, variant->twin) : NULL;
        if (twin)
            add_pair(plan, &variant->choice, twin, variant,
                     factor_named(plan, puzzle, &variant->choice));
    }
}

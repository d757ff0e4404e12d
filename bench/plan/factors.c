#include "bench/plan/factors.h"

#include <string.h>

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
    const struct pair pair = {{plan_variant_index(plan, factor->puzzle, from->name),
                               plan_variant_index(plan, factor->puzzle, to->name)}};
    if (pair.variants[0] == plan->variants.count || pair.variants[1] == plan->variants.count)
        return;
    if (same_text(from->moot_factor, declared->name))
        factor->words.moot = declared->moot;
    else
        PUSH(factor->pairs, pair);
}

void factors_add(const struct puzzle *puzzle, struct plan *plan) {
    for (size_t index = 0; puzzle->factors[index].name; index++) {
        struct plan_factor factor = {.puzzle = puzzle->name, .words = puzzle->factors[index]};
        factor.words.moot = NULL;
        for (const struct variant *from = puzzle->variants; from->name; from++)
            for (const struct variant *to = puzzle->variants; to->name; to++)
                if (are_pair(puzzle, index, from, to))
                    add_pair(plan, &puzzle->factors[index], from, to, &factor);
        PUSH(plan->factors, factor);
    }
}

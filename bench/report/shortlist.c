#include "bench/report/figures.h"
#include "bench/report/words.h"

enum tier { TIER_VITAL, TIER_WANTED, TIER_SPARE, TIER_COUNT };

/* Fills the room tier by tier. Of one that does not fit, it takes both ends and even steps. */
static const bool *choose(const enum tier *tiers, size_t count, size_t room) {
    bool *chosen = arena_allocate(count, sizeof *chosen);
    for (enum tier tier = 0; tier < TIER_COUNT; tier++) {
        struct indices members = {0};
        for (size_t index = 0; index < count; index++)
            if (tiers[index] == tier)
                PUSH(members, index);
        const size_t taken = members.count < room ? members.count : room;
        for (size_t step = 0; step < taken; step++)
            chosen[members.items[step ? step * (members.count - 1) / (taken - 1) : 0]] = true;
        room -= taken;
    }
    return chosen;
}

struct results shortlist_results(struct figure *figure, const struct results *given,
                                 const struct ranking *ranking, size_t most) {
    struct results all = {0};
    FOR_EACH (result, *given)
        if (ranking_shows(ranking, (*result)->variant))
            PUSH(all, *result);
    enum tier *tiers = arena_allocate(all.count, sizeof *tiers);
    for (size_t index = 0; index < all.count; index++) {
        const enum role role = all.items[index]->variant->role;
        const bool vital =
            all.items[index] == ranking->base || role == ROLE_TUNED || roles[role].reads_only;
        tiers[index] = vital ? TIER_VITAL : roles[role].solution ? TIER_WANTED : TIER_SPARE;
    }
    const bool *chosen = choose(tiers, all.count, most);
    struct results shown = {0};
    for (size_t index = 0; index < all.count; index++)
        if (chosen[index])
            PUSH(shown, all.items[index]);
    if (shown.count < all.count)
        PUSH(figure->notes,
             text_format("Left out: %s. Those shown are spread from the fastest to "
                         "the slowest; summary.csv has all.",
                         words_count(all.count - shown.count, ranking->terms->variant)));
    return shown;
}

struct selection shortlist_workloads(struct figure *figure, struct selection all,
                                     const struct ranking *headline, size_t most) {
    enum tier *tiers = arena_allocate(all.count, sizeof *tiers);
    for (size_t index = 0; index < all.count; index++)
        tiers[index] = all.items[index] == headline ? TIER_VITAL : TIER_SPARE;
    const bool *chosen = choose(tiers, all.count, most);
    struct selection shown = {0};
    for (size_t index = 0; index < all.count; index++)
        if (chosen[index])
            PUSH(shown, all.items[index]);
    if (shown.count < all.count)
        PUSH(figure->notes,
             text_format("Left out: %s of %zu. The CSV files have all.",
                         words_count(all.count - shown.count, "workload"), all.count));
    return shown;
}

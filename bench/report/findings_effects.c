/* Findings about the choices. */
#include <math.h>

#include "bench/report/findings.h"
#include "bench/report/words.h"
#include "bench/support/arena.h"

/* The speed-up of whichever level has the lower time. */
static struct estimate gain_of(struct effect effect) {
    return effect.speedup.value < 1 ? estimate_inverse(effect.speedup) : effect.speedup;
}

/* "linear is 1.30x (1.25 to 1.34) as fast as 2d", or why nothing can be said. */
static const char *outcome_of(const struct standings *standings, struct effect effect) {
    const char *const *levels = effect.factor->words.levels;
    const bool winner = effect.verdict == VERDICT_FASTER;
    if (verdict_is_resolved(effect.verdict))
        return text_format("%s is %s as fast as %s", levels[winner],
                           words_estimate(gain_of(effect)), levels[!winner]);
    return text_format("%s has %s the speed of %s: %s", levels[1], words_estimate(effect.speedup),
                       levels[0], words_reason(standings, effect.speedup));
}

/* The largest resolved effect matters most only if its interval is clear of all the others. */
struct statement finding_main_choice(const struct standings *headline) {
    const struct effects effects = effects_by_size(headline);
    const struct effect *largest = NULL;
    const char *resolved = "";
    size_t resolved_count = 0;
    FOR_EACH (effect, effects) {
        if (!verdict_is_resolved(effect->verdict))
            continue;
        largest = largest ? largest : effect;
        resolved = words_join(resolved, ", ", effect->factor->words.name);
        resolved_count++;
    }
    if (effects.count == 0)
        return (struct statement){"", ""};
    if (effects.items[0].verdict == VERDICT_TOO_FEW_ROUNDS)
        return (struct statement){"There are too few rounds to say which choice matters.", ""};
    if (!largest)
        return (struct statement){"No choice makes a difference that this run can resolve.", ""};
    bool clear = effects.count > 1;
    FOR_EACH (other, effects)
        clear &= other == largest || gain_of(*largest).low > estimate_reach(other->speedup);
    if (clear)
        return (struct statement){
            text_format("The choice that matters most is %s.", largest->factor->words.name), ""};
    if (resolved_count == 1)
        return (struct statement){text_format("Only %s makes a resolved difference.", resolved),
                                  ""};
    return (struct statement){text_format("These choices matter: %s.", resolved),
                              "Their intervals do not settle which matters most."};
}

/* How many of the puzzle's workloads have an interval, and how many each level wins. */
struct tally {
    size_t judged, wins[2];
    size_t sign_changes; /* between layouts */
};

static struct tally tally_of(const struct puzzle_study *puzzle, const struct plan_factor *factor) {
    const struct selection all = selection_factorial(puzzle);
    struct tally tally = {0};
    for (size_t i = 0; i < all.count; i++) {
        const struct effect effect = effect_of(all.items[i], factor);
        const enum verdict verdict = effect.verdict;
        tally.sign_changes += effect.changes_sign;
        tally.judged += verdict != VERDICT_TOO_FEW_ROUNDS;
        tally.wins[verdict == VERDICT_FASTER] += verdict_is_resolved(verdict);
    }
    return tally;
}

static const char *describe_tally(struct tally tally, const struct plan_factor *factor) {
    if (tally.judged < 2)
        return "";
    if (tally.wins[0] + tally.wins[1] == 0)
        return text_format("None is resolved on any of the %zu workloads.", tally.judged);
    const char *const *levels = factor->words.levels;
    const bool ahead = tally.wins[1] > tally.wins[0];
    return text_format("Of %zu workloads, %s wins on %zu and %s on %s.", tally.judged,
                       levels[ahead], tally.wins[ahead], levels[!ahead],
                       tally.wins[!ahead] ? text_format("%zu", tally.wins[!ahead]) : "none");
}

/* Advice is given only where no workload contradicts it. */
static const char *advice_of(struct effect effect, struct tally tally) {
    const char *const *options = effect.factor->words.words;
    const bool winner = effect.verdict == VERDICT_FASTER;
    if (!verdict_is_resolved(effect.verdict))
        return text_format("%s or %s?", options[0], options[1]);
    if (tally.wins[!winner] > 0)
        return text_format("%s wins here, but %s wins elsewhere.", options[winner],
                           options[!winner]);
    return text_format("prefer %s to %s.", options[winner], options[!winner]);
}

/* The instructions, and each kind of miss that is frequent enough to cost time and that differs. */
static const char *costs_of(const struct standings *counted, const struct plan_factor *factor,
                            bool subject) {
    static const double LEAST_MISSES_PER_CELL = 0.002, LEAST_RATIO = 1.1;
    const struct effect effect = effect_of(counted, factor);
    if (!effect.counted_pairs)
        return "";
    const char *misses = "";
    for (enum count cost = COUNT_INSTRUCTIONS + 1; cost < COUNT_KINDS; cost++) {
        const double own = effect.costs[cost][subject], other = effect.costs[cost][!subject];
        if (fabs(own - other) >= LEAST_MISSES_PER_CELL &&
            fmax(own, other) >= LEAST_RATIO * fmin(own, other))
            misses = words_join(misses, ", and ",
                                text_format("%s simulated %s against %s", words_number(own),
                                            counters[cost].words, words_number(other)));
    }
    return text_format("Per cell on %s, %s runs %s instructions against %s, with %s.",
                       words_workload(counted->workload), factor->words.levels[subject],
                       words_number(effect.costs[COUNT_INSTRUCTIONS][subject]),
                       words_number(effect.costs[COUNT_INSTRUCTIONS][!subject]),
                       *misses ? misses : "much the same simulated misses");
}

struct statement finding_effect(const struct puzzle_study *puzzle, const struct standings *headline,
                                const struct plan_factor *factor) {
    const struct effect effect = effect_of(headline, factor);
    if (!effect.speedup.samples)
        return (struct statement){"", ""};
    const struct tally tally = tally_of(puzzle, factor);
    const char *detail = words_join(text_format("Here %s.", outcome_of(headline, effect)), " ",
                                    describe_tally(tally, factor));
    if (tally.sign_changes)
        detail = text_format("%s On %s, the sign changes with the alignment of the code.", detail,
                             words_count(tally.sign_changes, "workload"));
    const struct standings *counted =
        effect.counted_pairs ? headline : selection_headline(puzzle, MEASURE_COUNTS);
    if (counted)
        detail =
            words_join(detail, " ", costs_of(counted, factor, effect.verdict != VERDICT_SLOWER));
    return (struct statement){text_format("%s: %s", factor->words.name, advice_of(effect, tally)),
                              detail};
}

void findings_put_interactions(const struct page *page, const struct standings *headline) {
    const struct interactions interactions = interactions_of(headline);
    struct statements resolved = {0};
    size_t judged = 0;
    FOR_EACH (interaction, interactions) {
        const struct factor *other = &interaction->other->words;
        judged += interaction->verdict != VERDICT_TOO_FEW_ROUNDS;
        if (verdict_is_resolved(interaction->verdict))
            PUSH(resolved,
                 (struct statement){
                     text_format("The effect of %s depends on %s.",
                                 interaction->given->factor->words.name, other->name),
                     text_format("With %s, %s. With %s, %s.", other->levels[0],
                                 outcome_of(headline, interaction->given[0]), other->levels[1],
                                 outcome_of(headline, interaction->given[1]))});
    }
    if (judged > 0 && resolved.count == 0)
        page_text(page, "No interaction between two choices is resolved on this workload.");
    page_list(page, resolved.items, resolved.count);
}

#include "bench/report/findings.h"

#include <inttypes.h>
#include <math.h>

#include "bench/report/words.h"

/* The fastest, and all that it is not resolved to be faster than, in the plan's order. So there is
 * a winner only if this gives one. */
static struct results winners_of(const struct ranking *ranking) {
    const struct result *best = ranking_find_rank(ranking, 1);
    struct results winners = {0};
    FOR_EACH (result, ranking->results)
        if (result->rank && comparison_paired(ranking, result, best).verdict != VERDICT_FASTER)
            PUSH(winners, result);
    return winners;
}

static const char *name_of(const struct result *result) {
    return words_short(result->variant->name);
}

const char *finding_against(const struct ranking *ranking, const struct result *result,
                            const struct result *base) {
    const struct comparison comparison = comparison_paired(ranking, base, result);
    const struct estimate speedup = comparison.speedup;
    if (!base || base == result || !speedup.samples)
        return "";
    if (comparison.verdict == VERDICT_FASTER)
        return text_format("It is %s as fast as %s.", words_estimate(speedup), name_of(base));
    if (comparison.verdict == VERDICT_SLOWER)
        return text_format("It takes %s as long as %s.", words_estimate(estimate_inverse(speedup)),
                           name_of(base));
    return text_format("Its speed is %s that of %s (%s).", words_estimate(speedup), name_of(base),
                       words_reason(comparison));
}

const char *finding_fastest(const struct ranking *ranking) {
    const struct result *best = ranking_find_rank(ranking, 1);
    if (!best)
        return "";
    const char *variant = ranking->terms->variant;
    const struct results winners = winners_of(ranking);
    if (ranking->ranked.count == 1)
        return text_format("Only %s was timed.", name_of(best));
    if (best->ns_per_call.samples < ESTIMATE_LEAST_SAMPLES)
        return text_format("There are too few rounds to name a fastest %s.", variant);
    if (winners.count == 1)
        return text_format("The fastest %s is %s.", variant, name_of(best));
    const char *rivals = winners.count == 2
                             ? name_of(winners.items[winners.items[0] == best])
                             : words_count(winners.count - 1, text_format("other %s", variant));
    if (winners.count == 2 && ranking->ranked.count > 2)
        return text_format("The fastest %s are %s and %s, which cannot be told apart.",
                           words_plural(variant), name_of(best), rivals);
    return text_format("At the top, %s cannot be told apart from %s.", name_of(best), rivals);
}

static const char *describe_winners(const struct ranking *ranking) {
    const struct results winners = winners_of(ranking);
    struct names names = {0};
    FOR_EACH (winner, winners)
        PUSH(names, words_short((*winner)->variant->name));
    return names.count > 3 ? text_format("any of %zu variants", names.count)
                           : words_some(&names, " or ");
}

/* Neighbouring sizes with the same winners share a clause. */
static const char *describe_curve(struct selection curve) {
    const char *text = "";
    for (size_t first = 0, end = 0; first < curve.count; first = end) {
        const char *winners = describe_winners(curve.items[first]);
        while (end < curve.count && strcmp(describe_winners(curve.items[end]), winners) == 0)
            end++;
        const bool lone = end == first + 1;
        const char *sizes =
            words_sizes(lone || first > 0 ? curve.items[first]->workload->size : 0,
                        lone || end < curve.count ? curve.items[end - 1]->workload->size : 0);
        text = words_join(text, ", ", words_join(winners, " ", *sizes ? sizes : "at every size"));
    }
    return text;
}

static const char *describe_families(const struct problem_study *problem) {
    const struct selection families = selection_across(problem);
    struct names texts = {0};
    const char *usual = describe_curve(selection_curve(problem, problem->headline));
    bool alike = true;
    FOR_EACH (family, families) {
        const char *own = describe_curve(selection_curve(problem, *family));
        alike &= strcmp(own, usual) == 0;
        PUSH(texts, text_format("on %s, %s", words_family((*family)->workload), own));
    }
    return text_format("%s.", alike ? usual : words_some(&texts, "; "));
}

/* It is held against the baseline, or if it is that, against whichever comes second. */
static struct statement sole_winner(struct selection all, const struct ranking *headline) {
    const struct result *winner = ranking_find_rank(headline, 1);
    const bool is_base = winner == headline->base || !headline->base->log_ns;
    double least = NAN, most = NAN;
    const char *detail = "";
    FOR_EACH (ranking, all) {
        const struct result *best = ranking_find_rank(*ranking, 1);
        const struct result *rival = is_base ? ranking_find_rank(*ranking, 2)
                                             : ranking_result(*ranking, headline->base->variant);
        const double speedup = comparison_paired(*ranking, rival, best).speedup.value;
        least = fmin(least, speedup);
        most = fmax(most, speedup);
        detail = finding_against(*ranking, best, rival);
    }
    if (all.count > 1)
        detail = text_format("It is %s to %s as fast as %s.", words_ratio(least), words_ratio(most),
                             is_base ? "the next" : words_base(headline));
    return (struct statement){text_format("%s is fastest%s.", words_short(winner->variant->name),
                                          all.count > 1 ? " on every workload" : ""),
                              detail};
}

struct statement finding_winner(const struct problem_study *problem) {
    const struct ranking *headline = problem->headline;
    if (!headline)
        return (struct statement){"No call was timed.", ""};
    const struct result *best = ranking_find_rank(headline, 1);
    if (headline->ranked.count < 2 || best->ns_per_call.samples < ESTIMATE_LEAST_SAMPLES)
        return (struct statement){finding_fastest(headline), ""};
    const struct selection all = problem->main;
    const struct ranking *last = NULL; /* that has a winner */
    const char *where = "";
    size_t decided = 0, changes = 0;
    FOR_EACH (ranking, all) {
        if (winners_of(*ranking).count != 1)
            continue;
        if (last && ranking_find_rank(last, 1)->variant != ranking_find_rank(*ranking, 1)->variant)
            where = changes++ == 0 && selection_curve(problem, last).count == all.count
                        ? text_format(" between n=%" PRId64 " and n=%" PRId64, last->workload->size,
                                      (*ranking)->workload->size)
                        : "";
        last = *ranking;
        decided++;
    }
    if (decided == all.count && changes == 0)
        return sole_winner(all, headline);
    return (struct statement){
        changes ? text_format("The winner changes%s:", where)
                : text_format("The winner is not%s clear:", decided ? " always" : ""),
        describe_families(problem)};
}

const char *finding_outcome(struct comparison effect, size_t level) {
    const char *own = words_short(effect.factor->words.levels[level]),
               *other = words_short(effect.factor->words.levels[!level]);
    const bool wins = effect.verdict == VERDICT_FASTER;
    if (verdict_is_resolved(effect.verdict))
        return text_format("%s is %s as fast as %s", wins ? own : other,
                           words_estimate(estimate_from_one(effect.speedup)), wins ? other : own);
    return text_format("%s has %s the speed of %s: %s", own, words_estimate(effect.speedup), other,
                       words_reason(effect));
}

void findings_put_interactions(const struct page *page, const struct ranking *ranking) {
    const struct interactions interactions = interactions_of(ranking);
    struct statements resolved = {0};
    size_t judged = 0;
    FOR_EACH (interaction, interactions) {
        const struct factor *other = &interaction->other->words;
        judged += interaction->ratio.verdict != VERDICT_TOO_FEW_ROUNDS;
        if (verdict_is_resolved(interaction->ratio.verdict))
            statements_add(&resolved,
                           text_format("The effect of %s depends on %s.",
                                       interaction->given->factor->words.name, other->name),
                           text_format("With %s, %s. With %s, %s.", other->levels[0],
                                       finding_outcome(interaction->given[0], 1), other->levels[1],
                                       finding_outcome(interaction->given[1], 1)));
    }
    if (judged > 0 && resolved.count == 0)
        page_text(page, "No interaction between two choices is resolved on this workload.");
    page_list(page, resolved);
}

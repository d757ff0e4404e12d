#include "bench/harness/report/findings.h"

#include <inttypes.h>
#include <math.h>

#include "bench/harness/report/words.h"

/* Returns the fastest variant and all that are not clearly slower, in the plan's order. There is a
 * winner only if the list has one item. */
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
        PUSH(names, name_of(*winner));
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
    enum { MOST_BYTES = 240 };
    const struct selection families = selection_across(problem);
    struct names texts = {0};
    const char *usual = describe_curve(selection_curve(problem, problem->headline));
    bool alike = true;
    FOR_EACH (family, families) {
        const char *own = describe_curve(selection_curve(problem, *family));
        alike &= strcmp(own, usual) == 0;
        PUSH(texts, text_format("on %s, %s", words_family((*family)->workload), own));
    }
    const char *text = alike ? usual : words_some(&texts, "; ");
    return strlen(text) < MOST_BYTES
               ? text_format("%s.", text)
               : text_format("on %s it is %s, and the report has the other workloads.",
                             words_workload(problem->headline->workload),
                             describe_winners(problem->headline));
}

/* Compares the winner with the baseline, or with the runner-up if the baseline is the winner. */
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

/* Workloads that are known by name have no order, so their winners are counted. */
static struct statement winner_by_name(const struct problem_study *problem) {
    const struct ranking *headline = problem->headline;
    const struct result *best = ranking_find_rank(headline, 1);
    size_t wins = 0, losses = 0;
    FOR_EACH (ranking, problem->main) {
        const struct results winners = winners_of(*ranking);
        bool is_winner = false;
        FOR_EACH (winner, winners)
            is_winner |= (*winner)->variant == best->variant;
        wins += is_winner && winners.count == 1;
        losses += !is_winner;
    }
    const bool is_sole = winners_of(headline).count == 1;
    return (struct statement){
        text_format("On %s, %s is fastest.", words_workload(headline->workload),
                    describe_winners(headline)),
        words_join(is_sole ? finding_against(headline, best,
                                             best == headline->base ? ranking_find_rank(headline, 2)
                                                                    : headline->base)
                           : "",
                   " ",
                   text_format("Taken one by one, %s wins on %zu of the %zu%s.", name_of(best),
                               wins, problem->main.count,
                               losses ? text_format(", and loses on %zu", losses) : ""))};
}

struct statement finding_winner(const struct problem_study *problem) {
    const struct ranking *headline = problem->headline;
    if (!headline)
        return (struct statement){"No call was timed.", ""};
    const struct result *best = ranking_find_rank(headline, 1);
    if (headline->ranked.count < 2 || best->ns_per_call.samples < ESTIMATE_LEAST_SAMPLES)
        return (struct statement){finding_fastest(headline), ""};
    const struct selection all = problem->main;
    if (headline->workload->by_name && all.count > 1)
        return winner_by_name(problem);
    const struct ranking *last = NULL; /* the last workload that had a winner */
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

/* The effect is the speed-up of the second level. */
static const char *describe_outcome(struct comparison effect) {
    const char *first = words_level(&effect.factor->words, 0),
               *second = words_level(&effect.factor->words, 1);
    const bool wins = effect.verdict == VERDICT_FASTER;
    if (verdict_is_resolved(effect.verdict))
        return text_format("%s is %s as fast as %s", wins ? second : first,
                           words_estimate(estimate_from_one(effect.speedup)),
                           wins ? first : second);
    return comparison_is_same(effect)
               ? text_format("%s and %s are the same", first, second)
               : text_format("it is unclear whether %s or %s is faster", first, second);
}

void findings_put_interactions(const struct page *page, const struct ranking *ranking) {
    const struct interactions interactions = interactions_of(ranking);
    struct statements resolved = {0};
    FOR_EACH (interaction, interactions) {
        const struct factor *other = &interaction->other->words;
        if (verdict_is_resolved(interaction->ratio.verdict))
            statements_add(&resolved, "",
                           text_format("With %s, %s. With %s, %s.", words_level(other, 0),
                                       describe_outcome(interaction->given[0]),
                                       words_level(other, 1),
                                       describe_outcome(interaction->given[1])));
    }
    if (resolved.count == 0)
        return;
    page_heading(page, 3, "Choices that depend on each other");
    page_format(page, "These are on %s. Brackets hold 95%% intervals.",
                words_workload(ranking->workload));
    page_list(page, resolved);
}

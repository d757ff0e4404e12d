/* Which variant wins, and where that changes. */
#include <inttypes.h>
#include <math.h>

#include "bench/analysis/winner.h"
#include "bench/report/findings.h"
#include "bench/report/words.h"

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

static const char *describe_families(const struct problem_study *problem,
                                     const struct ranking *headline) {
    const struct selection families = selection_across(problem, headline);
    struct names texts = {0};
    const char *usual = describe_curve(selection_curve(problem, headline));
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

struct statement finding_winner(const struct problem_study *problem,
                                const struct ranking *headline) {
    const struct result *best = ranking_find_rank(headline, 1);
    if (headline->ranked_count < 2 || best->ns_per_call.samples < ESTIMATE_LEAST_SAMPLES)
        return (struct statement){finding_fastest(problem, headline).lead, ""};
    const struct selection all = selection_main(problem);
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
        describe_families(problem, headline)};
}

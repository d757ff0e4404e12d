/* Which variant is fastest on one workload. */
#include <math.h>

#include "bench/analysis/winner.h"
#include "bench/report/findings.h"
#include "bench/report/words.h"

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

static const char *fastest_lead(const struct ranking *ranking, const struct result *best) {
    const char *variant = ranking->terms->variant;
    const struct results winners = winners_of(ranking);
    if (ranking->ranked_count == 1)
        return text_format("Only %s was timed.", name_of(best));
    if (best->ns_per_call.samples < ESTIMATE_LEAST_SAMPLES)
        return text_format("There are too few rounds to name a fastest %s.", variant);
    if (winners.count == 1)
        return text_format("The fastest %s is %s.", variant, name_of(best));
    const char *rivals = winners.count == 2
                             ? name_of(winners.items[winners.items[0] == best])
                             : words_count(winners.count - 1, text_format("other %s", variant));
    if (winners.count == 2 && ranking->ranked_count > 2)
        return text_format("The fastest %s are %s and %s, which cannot be told apart.",
                           words_plural(variant), name_of(best), rivals);
    return text_format("At the top, %s cannot be told apart from %s.", name_of(best), rivals);
}

static const char *speedup_range(const struct problem_study *problem, const struct result *best) {
    const struct selection all = selection_main(problem);
    const struct workload *where[2] = {NULL, NULL};
    double least = INFINITY, most = 0;
    for (size_t i = 0; i < all.count; i++) {
        const double speedup = ranking_result(all.items[i], best->variant)->speedup.value;
        if (speedup < least) {
            least = speedup;
            where[0] = all.items[i]->workload;
        }
        if (speedup > most) {
            most = speedup;
            where[1] = all.items[i]->workload;
        }
    }
    if (!where[0] || !where[1] || where[0] == where[1])
        return "";
    return text_format("Over all workloads its speed-up runs from %s (%s) to %s (%s).",
                       words_ratio(least), words_workload(where[0]), words_ratio(most),
                       words_workload(where[1]));
}

struct statement finding_fastest(const struct problem_study *problem,
                                 const struct ranking *headline) {
    const struct result *best = ranking_find_rank(headline, 1);
    if (!best)
        return (struct statement){"", ""};
    const char *lead = fastest_lead(headline, best);
    /* A building block may come first by chance, where the whole runs the very same code. */
    const struct result *whole = ranking_find_role(headline, ROLE_TUNED);
    if (whole && best->variant->role == ROLE_BLOCK &&
        comparison_paired(headline, whole, best).verdict != VERDICT_FASTER)
        best = whole;
    const char *detail = text_format(
        "On %s, %s by %s takes %s, which is %s %s per second.", words_workload(headline->workload),
        words_one(headline->terms->call), name_of(best), words_time_of(best),
        words_rate(ranking_throughput(headline, best).value), words_plural(words_unit(headline)));
    detail = words_join(detail, " ", finding_against(headline, best, headline->base));
    detail = words_join(detail, " ", best == headline->base ? "" : speedup_range(problem, best));
    const struct result *yardstick = ranking_find_role(headline, ROLE_YARDSTICK);
    if (yardstick && headline->hooks->describe_yardstick) {
        const struct comparison comparison = comparison_paired(headline, yardstick, best);
        detail = words_join(detail, " ", headline->hooks->describe_yardstick(&comparison));
    }
    return (struct statement){lead, detail};
}

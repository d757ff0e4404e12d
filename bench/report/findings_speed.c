/* Findings about solvers: which is fastest, where the user's stands, and how time grows. */
#include <inttypes.h>
#include <math.h>

#include "bench/analysis/growth.h"
#include "bench/report/findings.h"
#include "bench/report/words.h"
#include "bench/support/arena.h"

static const struct statement NOTHING = {"", ""};

static const char *name_of(const struct result *result) {
    return words_short(result->variant->name);
}

/* A sentence on how `result` compares with `base`, which may be NULL. */
static const char *against(const struct ranking *ranking, const struct result *result,
                           const struct result *base) {
    const struct estimate speedup = ranking_speedup(ranking, result, base);
    if (!base || base == result || !speedup.samples)
        return "";
    const enum verdict verdict = ranking_verdict(ranking, speedup);
    if (verdict == VERDICT_FASTER)
        return text_format("It is %s as fast as %s.", words_estimate(speedup), name_of(base));
    if (verdict == VERDICT_SLOWER)
        return text_format("It takes %s as long as %s.", words_estimate(estimate_inverse(speedup)),
                           name_of(base));
    return text_format("Its speed is %s that of %s (%s).", words_estimate(speedup), name_of(base),
                       words_reason(ranking, speedup));
}

/* A winner must be resolved from every other solver. */
static const char *fastest_lead(const struct ranking *ranking, const struct result *best) {
    const char *rival = NULL;
    size_t rival_count = 0;
    for (size_t i = 0; i < ranking->timed.count; i++) {
        const struct result *other = ranking->timed.items[i];
        if (other->rank < 2)
            continue;
        const enum verdict verdict =
            ranking_verdict(ranking, ranking_speedup(ranking, best, other));
        if (verdict == VERDICT_TOO_FEW_ROUNDS)
            return "There are too few rounds to name a fastest solver.";
        if (verdict != VERDICT_FASTER && rival_count++ == 0)
            rival = name_of(other);
    }
    if (ranking->ranked_count == 1)
        return text_format("Only %s was timed.", name_of(best));
    if (rival_count == 0)
        return text_format("The fastest solver is %s.", name_of(best));
    if (rival_count == 1 && ranking->ranked_count > 2)
        return text_format("The fastest solvers are %s and %s, which cannot be told apart.",
                           name_of(best), rival);
    return text_format("At the top, %s cannot be told apart from %s.", name_of(best),
                       rival_count > 1 ? words_count(rival_count, "other solver") : rival);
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
        return NOTHING;
    const char *lead = fastest_lead(headline, best);
    /* A building block may come first by chance, where tuned runs the very same code. */
    const struct result *tuned = ranking_find_role(headline, ROLE_TUNED);
    if (tuned && best->variant->role == ROLE_BLOCK &&
        ranking_verdict(headline, ranking_speedup(headline, best, tuned)) != VERDICT_FASTER)
        best = tuned;
    const char *detail = text_format("A solve by %s takes %s, which is %s board cells per second.",
                                     name_of(best), words_time(best->ns_per_call.value),
                                     words_rate(ranking_throughput(headline, best).value));
    detail = words_join(detail, " ", against(headline, best, headline->base));
    detail = words_join(detail, " ", best == headline->base ? "" : speedup_range(problem, best));
    const struct result *yardstick = ranking_find_role(headline, ROLE_YARDSTICK);
    if (yardstick) {
        const bool beaten =
            ranking_verdict(headline, ranking_speedup(headline, best, yardstick)) == VERDICT_FASTER;
        detail = text_format("%s Just reading every cell takes %s here%s.", detail,
                             words_time(yardstick->ns_per_call.value),
                             beaten ? ", which a solver can beat by skipping cells" : "");
    }
    return (struct statement){lead, detail};
}

static const char *where_it_stopped(const struct problem_study *problem,
                                    const struct plan_variant *user) {
    const struct ranking *first = selection_first_stop(problem, user);
    size_t stops = 0;
    FOR_EACH (ranking, problem->rankings)
        stops += ranking_result(ranking, user)->stop != NULL;
    if (!first)
        return "";
    return text_format("It stopped at %s, where it %s. It is not ranked on %s.",
                       words_workload(first->workload), ranking_result(first, user)->stop,
                       words_count(stops, "workload"));
}

struct statement finding_user(const struct problem_study *problem, const struct ranking *headline,
                              const struct plan_variant *user) {
    const struct result *result = ranking_result(headline, user);
    const char *stopped = where_it_stopped(problem, user);
    if (!result->log_ns)
        return (struct statement){text_format("Your solver %s has no timing on %s.", user->name,
                                              words_workload(headline->workload)),
                                  stopped};
    const char *detail = text_format("A solve takes %s.", words_time(result->ns_per_call.value));
    detail = words_join(detail, " ", against(headline, result, headline->base));
    const struct result *tuned = ranking_find_role(headline, ROLE_TUNED);
    if (tuned != headline->base)
        detail = words_join(detail, " ", against(headline, result, tuned));
    return (struct statement){text_format("Your solver %s ranks %s of %zu on %s.", user->name,
                                          words_rank(result), headline->ranked_count,
                                          words_workload(headline->workload)),
                              words_join(detail, " ", stopped)};
}

struct statement finding_growth(const struct problem_study *problem,
                                const struct ranking *headline) {
    const struct selection curve = selection_curve(problem, headline);
    const char *detail = "";
    double least = NAN, most = NAN;
    for (size_t v = 0; v < headline->results.count; v++) {
        const struct plan_variant *variant = headline->results.items[v].variant;
        const struct growth growth = growth_of(curve, variant);
        const enum role role = variant->role;
        if (role == ROLE_FACTORIAL) {
            least = fmin(least, growth.exponent.value);
            most = fmax(most, growth.exponent.value);
        }
        if (!growth.exponent.samples ||
            (role != ROLE_BASELINE && role != ROLE_TUNED && role != ROLE_USER))
            continue;
        const char *interval = words_interval(growth.exponent);
        const char *reading = !*interval                 ? verdict_name(VERDICT_TOO_FEW_ROUNDS)
                              : growth.exponent.low > 2  ? "steeper than n²"
                              : growth.exponent.high < 2 ? "flatter than n²"
                                                         : "no difference from n² resolved";
        detail = words_join(
            detail, " ",
            text_format("From n=%" PRId64 " to %" PRId64
                        ", the time of %s grows as n to the power %s (%s).",
                        growth.least_size, growth.greatest_size, words_short(variant->name),
                        words_number(growth.exponent.value), words_join(interval, ": ", reading)));
    }
    if (least < most)
        detail = text_format(
            "%s The exponents of the factorial variants run from %s to %s; growth.csv has each.",
            detail, words_number(least), words_number(most));
    return (struct statement){*detail ? "Growth." : "", detail};
}

struct statement finding_density(struct selection sweep) {
    const struct ranking *likely = NULL, *unlikely = NULL, *last = NULL;
    FOR_EACH (point, sweep) {
        const double share = ranking_survey(*point, SURVEY_SOLVABLE);
        if (isnan(share))
            continue;
        last = *point;
        if (!unlikely)
            *(share >= 0.5 ? &likely : &unlikely) = last;
    }
    if (!last)
        return NOTHING;
    const struct workload *workload = last->workload;
    const double sampled = ranking_survey(last, SURVEY_SAMPLED);
    const char *detail = text_format(
        "At the highest density tried, %g%%, %.0f of %.0f sampled boards have a path.",
        100 * workload->density, ranking_survey(last, SURVEY_SOLVABLE) * sampled, sampled);
    const char *lead =
        !unlikely ? "most boards have a path at every density tried"
        : !likely ? text_format("most boards have no path at density %g%%",
                                100 * unlikely->workload->density)
                  : text_format("most boards lose their path between density %g%% and %g%%",
                                100 * likely->workload->density, 100 * unlikely->workload->density);
    return (struct statement){text_format("On %s at n=%" PRId64 ", %s.",
                                          words_short(workload->family), workload->size, lead),
                              detail};
}

struct statement finding_process(const struct ranking *ranking) {
    const char *detail = "";
    FOR_EACH (result, ranking->results) {
        const enum role role = result->variant->role;
        const char *time = words_time(1e9 * result->process_seconds.value);
        if (*time && role == ROLE_YARDSTICK)
            detail = words_join(detail, ", ", text_format("%s to start and parse alone", time));
        else if (*time && (role == ROLE_BASELINE || role == ROLE_TUNED))
            detail = words_join(detail, ", ", text_format("%s with %s", time, name_of(result)));
    }
    if (!*detail)
        return NOTHING;
    return (struct statement){
        "As a whole process,",
        text_format("a solve of %s takes %s.", words_workload(ranking->workload), detail)};
}

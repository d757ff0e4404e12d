/* Within each run a variant is measured against the baseline, so the machine's drift cancels. On a
 * workload, its change is the difference of the two runs' mean log ratios, with Welch's interval.
 *
 * The median of the lower ends can pass the true median only if an interval of the lower half of
 * the workloads misses, and likewise above. So the intervals are widened for that many
 * (Bonferroni), and the medians of their ends bound the median change. For the greatest change, any
 * may miss. */
#include "bench/analysis/change.h"

#include <gsl/gsl_cdf.h>
#include <gsl/gsl_statistics_double.h>
#include <math.h>

#include "bench/analysis/counterpart.h"

enum { LEAST_ROUNDS = 3 };

/* The mean of a variant's log time over the baseline's, with its squared standard error. */
struct sample {
    double mean, variance;
    size_t count;
    double log_ns;
};

struct match {
    struct sample before, after;
};

struct matches {
    VECTOR_OF(struct match);
};

static struct sample sample_of(const struct ranking *ranking, const struct result *result) {
    const struct result *base = ranking_find_role(ranking, ROLE_BASELINE);
    struct sample sample = {.log_ns = log(result->ns_per_call.value)};
    double logs[PLAN_MAX_ROUNDS];
    for (uint32_t round = 0; result->log_ns && base && round < ranking->plan->rounds; round++)
        if (!isnan(result->log_ns[round]))
            logs[sample.count++] = result->log_ns[round] - base->log_ns[round];
    if (sample.count > 0)
        sample.mean = gsl_stats_mean(logs, 1, sample.count);
    if (sample.count > 1)
        sample.variance = gsl_stats_variance(logs, 1, sample.count) / (double)sample.count;
    return sample;
}

static double half_width(struct match match, double tail) {
    const struct sample one = match.before, other = match.after;
    if (one.count < LEAST_ROUNDS || other.count < LEAST_ROUNDS)
        return NAN;
    const double variance = one.variance + other.variance;
    const double freedom = pow(variance, 2) / (pow(one.variance, 2) / (double)(one.count - 1) +
                                               pow(other.variance, 2) / (double)(other.count - 1));
    return isfinite(freedom) ? gsl_cdf_tdist_Qinv(tail, freedom) * sqrt(variance) : 0;
}

typedef double summary_function(double *values, size_t count);

static double median(double *values, size_t count) {
    return gsl_stats_median(values, 1, count);
}

static double greatest(double *values, size_t count) {
    return gsl_stats_max(values, 1, count);
}

static struct estimate pooled(const struct matches *matches, summary_function *summarise,
                              size_t at_risk) {
    const size_t count = matches->count;
    double *changes = arena_allocate(3 * count, sizeof *changes);
    double *lows = changes + count, *highs = lows + count;
    size_t samples[2] = {0, 0};
    bool bounded = true;
    for (size_t i = 0; i < count; i++) {
        const struct match match = matches->items[i];
        const double half = half_width(match, 0.025 / (double)at_risk);
        changes[i] = match.after.mean - match.before.mean;
        lows[i] = changes[i] - half;
        highs[i] = changes[i] + half;
        bounded &= !isnan(half);
        samples[0] += match.before.count;
        samples[1] += match.after.count;
    }
    struct estimate change = {summarise(changes, count), NAN, NAN,
                              samples[0] < samples[1] ? samples[0] : samples[1]};
    if (bounded && change.samples >= ESTIMATE_LEAST_SAMPLES) {
        change.low = summarise(lows, count);
        change.high = summarise(highs, count);
    }
    return estimate_exp(change);
}

/* Dozens of variants are judged at once, so one will often stray just past the threshold. It counts
 * only if its whole interval does too, or it is past by a margin and its interval excludes 1. */
static bool is_beyond(struct estimate change, double threshold) {
    static const double MARGIN = 1.03;
    return change.low > threshold || (change.value > threshold * MARGIN && change.low > 1);
}

static enum verdict judge(struct estimate change, double threshold) {
    if (isnan(change.low))
        return VERDICT_TOO_FEW_ROUNDS;
    if (is_beyond(change, threshold))
        return VERDICT_SLOWER;
    return is_beyond(estimate_inverse(change), threshold) ? VERDICT_FASTER : VERDICT_UNRESOLVED;
}

static struct change change_of(const struct study *old_study, const struct study *new_study,
                               const struct problem_study *problem,
                               const struct plan_variant *counterpart,
                               const struct plan_variant *variant, double threshold) {
    struct change change = {
        .variant = variant, .raw = NAN, .judged = !roles[variant->role].reference};
    struct matches matches = {0};
    double *raw = arena_allocate(problem->rankings.count, sizeof *raw);
    FOR_EACH (after, problem->rankings) {
        const struct ranking *before =
            counterpart_workload(old_study, new_study->run, after->workload);
        if (!before)
            continue;
        const struct match match = {sample_of(before, ranking_result(before, counterpart)),
                                    sample_of(after, ranking_result(after, variant))};
        const char *stop = ranking_result(after, variant)->stop;
        if (stop && ranking_result(before, counterpart)->log_ns && !change.stop)
            change.stop = text_format("%s on %s", stop, workload_title(after->workload));
        if (match.before.count == 0 || match.after.count == 0)
            continue;
        raw[change.workloads++] = match.after.log_ns - match.before.log_ns;
        PUSH(matches, match);
    }
    change.relative = change.worst = estimate_mean(NULL, 0);
    if (change.workloads == 0)
        return change;
    change.relative = pooled(&matches, median, matches.count / 2 + 1);
    change.worst = pooled(&matches, greatest, matches.count);
    change.raw = exp(median(raw, change.workloads));
    change.verdict = judge(change.relative, threshold);
    change.worst_verdict = judge(change.worst, threshold);
    return change;
}

struct changes changes_between(const struct study *old_study, const struct study *new_study,
                               double threshold_percent) {
    struct changes changes = {0};
    FOR_EACH (problem, new_study->problems)
        FOR_EACH (variant, new_study->plan->variants) {
            const struct plan_variant *counterpart = counterpart_variant(old_study->plan, variant);
            if (!counterpart)
                continue;
            const struct change change = change_of(old_study, new_study, problem, counterpart,
                                                   variant, 1 + threshold_percent / 100);
            if (change.workloads > 0 || change.stop)
                PUSH(changes, change);
        }
    return changes;
}

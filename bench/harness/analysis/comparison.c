#include "bench/harness/analysis/comparison.h"

#include <gsl/gsl_statistics_double.h>
#include <math.h>

/* With fewer rounds on either side, the spread on a workload is unknown. */
enum { LEAST_UNPAIRED_ROUNDS = 3 };

static struct comparison judged(struct comparison comparison, struct estimate log_speedup) {
    comparison.speedup = estimate_exp(log_speedup);
    comparison.verdict = estimate_verdict(comparison.speedup, comparison.noise_floor);
    return comparison;
}

static struct comparison judged_by_rounds(struct comparison comparison, const double *logs) {
    comparison.paired = true;
    comparison.logs = logs;
    comparison.log = mean_of(logs, logs ? comparison.where->plan->rounds : 0);
    return comparison_among(comparison, 1);
}

struct comparison comparison_of_logs(const struct ranking *where, const double *first,
                                     const double *second) {
    double *logs = first && second ? arena_allocate(where->plan->rounds, sizeof *logs) : NULL;
    for (uint32_t round = 0; logs && round < where->plan->rounds; round++)
        logs[round] = first[round] - second[round];
    return judged_by_rounds((struct comparison){.noise_floor = where->noise_floor, .where = where},
                            logs);
}

struct comparison comparison_paired(const struct ranking *where, const struct result *first,
                                    const struct result *second) {
    struct comparison comparison =
        comparison_of_logs(where, first ? first->log_ns : NULL, second ? second->log_ns : NULL);
    comparison.results[0] = first;
    comparison.results[1] = second;
    comparison.variant = second ? second->variant : NULL;
    return comparison;
}

struct comparison comparison_to_base(const struct ranking *where, const struct result *result) {
    return comparison_paired(where, where->base, result);
}

struct comparison comparison_unpaired(struct comparison first, struct comparison second) {
    const struct mean old = first.log, new = second.log;
    const size_t samples = old.samples < new.samples ? old.samples : new.samples;
    const double one = pow(old.error, 2), other = pow(new.error, 2);
    const struct mean change = {
        new.value - old.value, samples < LEAST_UNPAIRED_ROUNDS ? NAN : sqrt(one + other),
        pow(one + other, 2) / (pow(one, 2) / old.freedom + pow(other, 2) / new.freedom), samples};
    const struct comparison comparison = {.noise_floor = 1,
                                          .where = second.where,
                                          .results = {first.results[1], second.results[1]},
                                          .variant = second.variant,
                                          .log = change};
    return comparison_among(comparison, 1);
}

struct comparison comparison_among(struct comparison comparison, size_t count) {
    return judged(comparison, mean_interval(comparison.log, 0.025 / (double)count));
}

/* Fills in everything of a summary except its speed-up. An empty part may have no `where`. */
static struct comparison summary_of(struct comparisons parts) {
    struct comparison summary = parts.count ? parts.items[0] : (struct comparison){0};
    FOR_EACH (part, parts)
        summary.where = summary.where ? summary.where : part->where;
    double *floors = arena_allocate(parts.count, sizeof *floors);
    summary.parts = parts;
    summary.timed = 0;
    summary.logs = NULL;
    FOR_EACH (part, parts)
        if (part->speedup.samples)
            floors[summary.timed++] = part->noise_floor;
    summary.noise_floor = estimate_median(floors, summary.timed).value;
    return summary;
}

/* Parts may share a spell of noise, so they are averaged within a round, not counted apart. */
struct comparison comparison_mean(struct comparisons parts) {
    const struct comparison mean = summary_of(parts);
    const uint32_t rounds = mean.timed ? mean.where->plan->rounds : 0;
    double *logs = arena_allocate(rounds, sizeof *logs);
    for (uint32_t round = 0; round < rounds; round++) {
        FOR_EACH (part, parts)
            logs[round] += part->speedup.samples ? part->logs[round] : 0;
        logs[round] /= (double)mean.timed;
    }
    return judged_by_rounds(mean, rounds ? logs : NULL);
}

static double pick(double *values, size_t count, bool least) {
    return count == 0 ? NAN
           : least    ? gsl_stats_min(values, 1, count)
                      : gsl_stats_median(values, 1, count);
}

/* Takes the median or the minimum of the parts, and of the ends of their intervals. That interval
 * can miss the true median only if one among half of the parts misses, so the parts' intervals are
 * widened for that many (Bonferroni). For the minimum, they are widened for all parts. */
static struct comparison picked(struct comparisons parts, bool least) {
    struct comparison summary = summary_of(parts);
    const size_t count = summary.timed, at_risk = least ? count : count / 2 + 1;
    double *values = arena_allocate(3 * count, sizeof *values);
    double *lows = values + count, *highs = lows + count;
    size_t index = 0, samples = 0;
    bool bounded = true;
    FOR_EACH (part, parts) {
        if (!part->speedup.samples)
            continue;
        const double half = mean_half_width(part->log, 0.025 / (double)at_risk);
        lows[index] = part->log.value - half;
        highs[index] = part->log.value + half;
        values[index++] = part->log.value;
        bounded &= !isnan(half);
        samples += part->speedup.samples;
    }
    summary.log = (struct mean){pick(values, count, least), NAN, NAN, samples};
    bounded &= samples >= ESTIMATE_LEAST_SAMPLES;
    return judged(summary,
                  (struct estimate){summary.log.value, bounded ? pick(lows, count, least) : NAN,
                                    bounded ? pick(highs, count, least) : NAN, samples});
}

struct comparison comparison_median(struct comparisons parts) {
    return picked(parts, false);
}

struct comparison comparison_worst(struct comparisons parts) {
    struct comparison worst = picked(parts, true);
    FOR_EACH (part, parts)
        if (part->log.value == worst.log.value)
            worst.where = part->where;
    return worst;
}

double comparison_raw_speedup(struct comparison comparison) {
    double *logs = arena_allocate(comparison.timed, sizeof *logs);
    size_t count = 0;
    FOR_EACH (part, comparison.parts)
        if (part->speedup.samples)
            logs[count++] =
                log(part->results[0]->ns_per_call.value) - log(part->results[1]->ns_per_call.value);
    return exp(estimate_median(logs, count).value);
}

size_t comparisons_count(const struct comparisons *all, enum verdict verdict) {
    size_t count = 0;
    FOR_EACH (comparison, *all)
        count += comparison->verdict == verdict;
    return count;
}

bool comparison_is_same(struct comparison comparison) {
    return comparison.speedup.samples && estimate_reach(comparison.speedup) <= ESTIMATE_SAME;
}

/* Dozens of variants are judged at once, so one will often stray just past the threshold. A paired
 * result counts only if its whole interval is past it. Unpaired intervals are so wide that this
 * would miss real changes, so there it is enough that the estimate is past it by MARGIN. */
enum verdict comparison_beyond(struct comparison comparison, double threshold_percent) {
    static const double MARGIN = 1.03;
    const double threshold = 1 + threshold_percent / 100;
    const struct estimate gap = estimate_from_one(comparison.speedup);
    const bool beyond =
        gap.low > threshold || (!comparison.paired && gap.value > threshold * MARGIN);
    return beyond || !verdict_is_resolved(comparison.verdict) ? comparison.verdict
                                                              : VERDICT_UNRESOLVED;
}

bool comparison_rules_out(struct comparison comparison, double threshold_percent) {
    return mean_half_width(comparison.log, 0.1) - comparison.log.value <=
           log1p(threshold_percent / 100);
}

bool comparison_looks_slower(struct comparison comparison, double threshold_percent) {
    return -comparison.log.value - mean_half_width(comparison.log, 0.025) >
           log1p(threshold_percent / 100);
}

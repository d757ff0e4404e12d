/* Other work on the machine only ever adds time, and adds more to some variants than to others, so
 * that even ratios within a round shift with it. A variant's best round is the one figure that two
 * runs share. So a workload's change is that of (best time / the baseline's best time), and a
 * variant's change is the median over workloads. Its interval comes from resampling whole rounds.
 */
#include "bench/analysis/change.h"

#include <gsl/gsl_rng.h>
#include <gsl/gsl_sort_double.h>
#include <gsl/gsl_statistics_double.h>
#include <math.h>
#include <string.h>

#include "bench/support/arena.h"

enum { RESAMPLES = 1000, LEAST_ROUNDS = 3 };

/* Resampling understates the spread of a minimum: tails of 2.5% cover only 91% in the tests. */
static const double TAIL = 0.01;

/* Log times of a variant and of the baseline, in the rounds that have both. The baseline's is the
 * better of its two compiled copies, which doubles its chances of a quiet moment. */
struct sample {
    double *own, *base;
    size_t count;
};

/* One workload in both runs. */
struct match {
    struct sample before, after;
};

static struct sample sample_of(const struct standings *standings, size_t variant) {
    const double *own = standings->results[variant].log_ns;
    const struct result *base = standings_find_role(standings, ROLE_BASELINE);
    const struct result *copy = standings_find_role(standings, ROLE_CONTROL);
    struct sample sample = {arena_allocate(standings->rounds, sizeof(double)),
                            arena_allocate(standings->rounds, sizeof(double)), 0};
    for (uint32_t round = 0; own && base && round < standings->rounds; round++)
        if (!isnan(own[round]) && !isnan(base->log_ns[round])) {
            sample.own[sample.count] = own[round];
            sample.base[sample.count++] =
                fmin(base->log_ns[round], copy ? copy->log_ns[round] : NAN);
        }
    return sample;
}

/* Over the rounds as they are, or with `random` over as many drawn with replacement. */
static double best_log_ratio(struct sample sample, gsl_rng *random) {
    double own = INFINITY, base = INFINITY;
    for (size_t i = 0; i < sample.count; i++) {
        const size_t round = random ? gsl_rng_uniform_int(random, sample.count) : i;
        own = fmin(own, sample.own[round]);
        base = fmin(base, sample.base[round]);
    }
    return own - base;
}

static double log_change(struct match match, gsl_rng *random) {
    const double before = best_log_ratio(match.before, random);
    return best_log_ratio(match.after, random) - before;
}

static struct estimate pooled_change(const struct match *matches, size_t count) {
    double *logs = arena_allocate(count, sizeof *logs), medians[RESAMPLES];
    size_t rounds = SIZE_MAX;
    for (size_t i = 0; i < count; i++) {
        logs[i] = log_change(matches[i], NULL);
        rounds = matches[i].before.count < rounds ? matches[i].before.count : rounds;
        rounds = matches[i].after.count < rounds ? matches[i].after.count : rounds;
    }
    struct estimate change = {gsl_stats_median(logs, 1, count), NAN, NAN, rounds * count};
    if (rounds < LEAST_ROUNDS || change.samples < ESTIMATE_LEAST_SAMPLES)
        return estimate_exp(change);

    gsl_rng *random = gsl_rng_alloc(gsl_rng_taus2); /* its fixed seed makes the result repeatable */
    for (size_t resample = 0; resample < RESAMPLES; resample++) {
        for (size_t i = 0; i < count; i++)
            logs[i] = log_change(matches[i], random);
        medians[resample] = gsl_stats_median(logs, 1, count);
    }
    gsl_rng_free(random);
    gsl_sort(medians, 1, RESAMPLES);
    change.low =
        fmin(change.value, gsl_stats_quantile_from_sorted_data(medians, 1, RESAMPLES, TAIL));
    change.high =
        fmax(change.value, gsl_stats_quantile_from_sorted_data(medians, 1, RESAMPLES, 1 - TAIL));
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

const struct standings *study_find_twin(const struct study *study,
                                        const struct workload *workload) {
    for (size_t p = 0; p < study->puzzle_count; p++)
        for (size_t w = 0; w < study->puzzles[p].workload_count; w++) {
            const struct workload *other = study->puzzles[p].workloads[w]->workload;
            if (strcmp(other->puzzle, workload->puzzle) == 0 &&
                strcmp(other->family, workload->family) == 0 && other->size == workload->size &&
                other->density == workload->density && !other->file == !workload->file)
                return study->puzzles[p].workloads[w];
        }
    return NULL;
}

const struct run_variant *run_find_twin(const struct run *run, const struct run_variant *variant) {
    const size_t index = run_variant_index(run, variant->puzzle, variant->name);
    return index < run->variant_count ? &run->variants[index] : NULL;
}

static struct change change_of(const struct study *old_study, const struct puzzle_study *puzzle,
                               size_t old_variant, size_t new_variant, double threshold) {
    struct change change = {.variant = puzzle->workloads[0]->results[new_variant].variant};
    struct match *matches = arena_allocate(puzzle->workload_count, sizeof *matches);
    double *raw = arena_allocate(puzzle->workload_count, sizeof *raw);
    for (size_t w = 0; w < puzzle->workload_count; w++) {
        const struct standings *after = puzzle->workloads[w];
        const struct standings *before = study_find_twin(old_study, after->workload);
        if (!before)
            continue;
        const struct match match = {sample_of(before, old_variant), sample_of(after, new_variant)};
        if (match.before.count == 0 || match.after.count == 0)
            continue;
        raw[change.workloads] = gsl_stats_min(match.after.own, 1, match.after.count) -
                                gsl_stats_min(match.before.own, 1, match.before.count);
        matches[change.workloads++] = match;
        change.worst = fmax(change.worst, exp(log_change(match, NULL)));
    }
    if (change.workloads == 0)
        return change;
    const enum role role = change.variant->role;
    change.judged = role != ROLE_BASELINE && role != ROLE_CONTROL && role != ROLE_YARDSTICK;
    change.relative = pooled_change(matches, change.workloads);
    change.raw = exp(gsl_stats_median(raw, 1, change.workloads));
    change.verdict = judge(change.relative, threshold);
    return change;
}

struct changes changes_between(const struct study *old_study, const struct study *new_study,
                               double threshold_percent) {
    struct changes changes = {0};
    const struct run *old_run = old_study->run, *new_run = new_study->run;
    for (size_t p = 0; p < new_study->puzzle_count; p++)
        for (size_t v = 0; v < new_run->variant_count; v++) {
            const struct run_variant *twin = run_find_twin(old_run, &new_run->variants[v]);
            if (!twin)
                continue;
            const struct change change =
                change_of(old_study, &new_study->puzzles[p], (size_t)(twin - old_run->variants), v,
                          1 + threshold_percent / 100);
            if (change.workloads > 0)
                APPEND(changes.items, changes.count, change);
        }
    return changes;
}

/* The estimate is Hodges and Lehmann's, stratified by workload: the median of all differences
 * between a new round and an old round of one workload. Its interval inverts the stratified
 * Wilcoxon test, by the normal approximation. */
#include "bench/analysis/change.h"

#include <gsl/gsl_cdf.h>
#include <gsl/gsl_sort_double.h>
#include <gsl/gsl_statistics_double.h>
#include <math.h>
#include <string.h>

#include "bench/support/arena.h"

/* Differences grow as the square of the rounds, and this many rounds leave little to gain. */
enum { MOST_ROUNDS = 50 };

struct pool {
    double *differences;
    size_t count;
    double variance; /* of how many of them are positive, if nothing changed */
};

struct sample {
    double logs[MOST_ROUNDS];
    size_t count;
};

/* Log times, as multiples of `base` if there is one. */
static struct sample sample_of(const struct standings *standings, const struct result *result,
                               const struct result *base) {
    struct sample sample = {.count = 0};
    for (uint32_t round = 0; round < standings->rounds && sample.count < MOST_ROUNDS; round++) {
        const double value = result->log_ns[round] - (base ? base->log_ns[round] : 0);
        if (!isnan(value))
            sample.logs[sample.count++] = value;
    }
    return sample;
}

static void pool_add(struct pool *pool, struct sample before, struct sample after) {
    for (size_t i = 0; i < before.count; i++)
        for (size_t j = 0; j < after.count; j++)
            APPEND(pool->differences, pool->count, after.logs[j] - before.logs[i]);
    pool->variance += (double)(before.count * after.count * (before.count + after.count + 1)) / 12;
}

/* `risk` is the chance that the interval misses the true ratio. */
static struct estimate pool_estimate(struct pool *pool, double risk) {
    if (pool->count == 0)
        return estimate_median(NULL, 0);
    double *sorted = pool->differences;
    gsl_sort(sorted, 1, pool->count);
    struct estimate shift = {gsl_stats_median_from_sorted_data(sorted, 1, pool->count), NAN, NAN,
                             pool->count};
    const double rank =
        floor((double)pool->count / 2 - gsl_cdf_ugaussian_Qinv(risk / 2) * sqrt(pool->variance));
    if (rank >= 1) {
        shift.low = sorted[(size_t)rank - 1];
        shift.high = sorted[pool->count - (size_t)rank];
    }
    return estimate_exp(shift);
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
    for (size_t v = 0; v < run->variant_count; v++)
        if (strcmp(run->variants[v].puzzle, variant->puzzle) == 0 &&
            strcmp(run->variants[v].name, variant->name) == 0)
            return &run->variants[v];
    return NULL;
}

static struct change change_of(const struct study *old_study, const struct puzzle_study *puzzle,
                               size_t old_variant, size_t new_variant, double threshold) {
    struct change change = {.variant = puzzle->workloads[0]->results[new_variant].variant};
    struct pool relative = {0}, raw = {0};
    for (size_t w = 0; w < puzzle->workload_count; w++) {
        const struct standings *after = puzzle->workloads[w];
        const struct standings *before = study_find_twin(old_study, after->workload);
        if (!before)
            continue;
        const struct result *old_result = &before->results[old_variant];
        const struct result *new_result = &after->results[new_variant];
        const struct result *old_base = standings_find_role(before, ROLE_BASELINE);
        const struct result *new_base = standings_find_role(after, ROLE_BASELINE);
        if (!old_result->log_ns || !new_result->log_ns || !old_base || !new_base)
            continue;
        change.workloads++;
        pool_add(&relative, sample_of(before, old_result, old_base),
                 sample_of(after, new_result, new_base));
        pool_add(&raw, sample_of(before, old_result, NULL), sample_of(after, new_result, NULL));
    }
    const enum role role = change.variant->role;
    change.judged = role != ROLE_BASELINE && role != ROLE_CONTROL && role != ROLE_YARDSTICK;
    change.relative = pool_estimate(&relative, 0.05);
    change.raw = pool_estimate(&raw, 0.05).value;
    change.verdict = estimate_verdict(estimate_inverse(change.relative), threshold);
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

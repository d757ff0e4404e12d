#include "bench/harness/analysis/estimate.h"
#include "bench/harness/support/numbers.h"

#include <gsl/gsl_cdf.h>
#include <gsl/gsl_sort_double.h>
#include <gsl/gsl_statistics_double.h>
#include <math.h>

/* Each sample falls below the true median with probability 1/2, whatever the distribution. This is
 * the greatest k for which the k-th from each end miss it at most 5% of the time, or 0. */
static size_t interval_rank(size_t count) {
    unsigned rank = 0;
    while (gsl_cdf_binomial_P(rank, 0.5, (unsigned)count) <= 0.025)
        rank++;
    return rank;
}

/* The result lasts until the next call. */
static double *samples_present(const double *samples, size_t count, size_t *kept) {
    static struct numbers present;
    present.count = 0;
    for (size_t i = 0; i < count; i++)
        if (!isnan(samples[i]))
            PUSH(present, samples[i]);
    *kept = present.count;
    return present.items;
}

struct mean mean_of(const double *samples, size_t count) {
    size_t kept = 0;
    const double *present = samples_present(samples, count, &kept);
    return (struct mean){kept > 0 ? gsl_stats_mean(present, 1, kept) : NAN,
                         kept > 1 ? gsl_stats_sd(present, 1, kept) / sqrt((double)kept) : NAN,
                         (double)kept - 1, kept};
}

double mean_half_width(struct mean mean, double tail) {
    return mean.error > 0 ? gsl_cdf_tdist_Qinv(tail, mean.freedom) * mean.error : mean.error;
}

struct estimate mean_interval(struct mean mean, double tail) {
    const double half = mean.samples < ESTIMATE_LEAST_SAMPLES ? NAN : mean_half_width(mean, tail);
    return (struct estimate){mean.value, mean.value - half, mean.value + half, mean.samples};
}

struct estimate estimate_mean(const double *samples, size_t count) {
    return mean_interval(mean_of(samples, count), 0.025);
}

struct estimate estimate_median(const double *samples, size_t count) {
    struct estimate estimate = {NAN, NAN, NAN, 0};
    double *sorted = samples_present(samples, count, &estimate.samples);
    if (estimate.samples == 0)
        return estimate;
    gsl_sort(sorted, 1, estimate.samples);
    estimate.value = gsl_stats_median_from_sorted_data(sorted, 1, estimate.samples);
    const size_t rank = interval_rank(estimate.samples);
    if (rank > 0) {
        estimate.low = sorted[rank - 1];
        estimate.high = sorted[estimate.samples - rank];
    }
    return estimate;
}

struct estimate estimate_exp(struct estimate logarithm) {
    return (struct estimate){exp(logarithm.value), exp(logarithm.low), exp(logarithm.high),
                             logarithm.samples};
}

struct estimate estimate_inverse(struct estimate ratio) {
    return (struct estimate){1 / ratio.value, 1 / ratio.high, 1 / ratio.low, ratio.samples};
}

struct estimate estimate_from_one(struct estimate ratio) {
    return ratio.value < 1 ? estimate_inverse(ratio) : ratio;
}

enum verdict estimate_verdict(struct estimate speedup, double noise_floor) {
    if (isnan(speedup.low))
        return VERDICT_TOO_FEW_ROUNDS;
    if (!estimate_excludes_one(speedup) || ratio_distance(speedup.value) <= noise_floor)
        return VERDICT_UNRESOLVED;
    return speedup.value > 1 ? VERDICT_FASTER : VERDICT_SLOWER;
}

bool estimate_excludes_one(struct estimate ratio) {
    return ratio.low > 1 || ratio.high < 1;
}

double estimate_reach(struct estimate ratio) {
    return fmax(ratio.high, 1 / ratio.low);
}

bool verdict_is_resolved(enum verdict verdict) {
    return verdict == VERDICT_FASTER || verdict == VERDICT_SLOWER;
}

const char *verdict_name(enum verdict verdict) {
    static const char *const names[] = {
        [VERDICT_TOO_FEW_ROUNDS] = "too few rounds",
        [VERDICT_UNRESOLVED] = "no difference resolved",
        [VERDICT_FASTER] = "faster",
        [VERDICT_SLOWER] = "slower",
    };
    return names[verdict];
}

double ratio_distance(double ratio) {
    return ratio < 1 ? 1 / ratio : ratio;
}

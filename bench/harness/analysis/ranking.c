#include "bench/harness/analysis/ranking.h"

#include <gsl/gsl_cdf.h>
#include <math.h>

static const double NOISY_FLOOR = 1.05, NOISY_HALF_WIDTH = 1.10;

double result_metric(const struct result *result, const char *name) {
    FOR_EACH (metric, result->metrics)
        if (strcmp(metric->text, name) == 0)
            return metric->values[METRIC_VALUE];
    return NAN;
}

const struct result *ranking_result(const struct ranking *ranking,
                                    const struct plan_variant *variant) {
    return &ranking->results.items[variant - ranking->plan->variants.items];
}

const struct result *ranking_find_role(const struct ranking *ranking, enum role role) {
    FOR_EACH (result, ranking->timed)
        if ((*result)->variant->role == role)
            return *result;
    return NULL;
}

const struct result *ranking_find_rank(const struct ranking *ranking, size_t rank) {
    return rank <= ranking->ranked.count ? ranking->ranked.items[rank - 1] : NULL;
}

bool ranking_shows(const struct ranking *ranking, const struct plan_variant *variant) {
    return ranking->hooks->shows_references || !roles[variant->role].unranked;
}

double ranking_average(const struct ranking *ranking, const struct result *result, size_t column) {
    double sum = 0, count = 0;
    for (uint32_t round = 0; result->timings && round < ranking->plan->rounds; round++) {
        const double value = result->timings[round] ? result->timings[round]->values[column] : NAN;
        sum += isnan(value) ? 0 : value;
        count += !isnan(value);
    }
    return count > 0 ? sum / count : NAN;
}

/* Stratifies by alignment. The rounds take the four alignments in turn, so if each has equally
 * many, differences between alignments add no error to the mean. Each round then keeps only its
 * distance from its own alignment's mean, widened for the lost degrees of freedom. With fewer than
 * three rounds for each alignment, that loss would outweigh the gain. */
static void stratify(double *logs, uint32_t rounds, uint32_t every) {
    double sums[LAYOUT_COUNT] = {0}, counts[LAYOUT_COUNT] = {0}, sum = 0, count = 0;
    for (uint32_t round = 0; round < rounds; round++) {
        if (isnan(logs[round]))
            continue;
        sums[round / every % LAYOUT_COUNT] += logs[round];
        counts[round / every % LAYOUT_COUNT]++;
        sum += logs[round];
        count++;
    }
    for (size_t layout = 0; layout < LAYOUT_COUNT; layout++)
        if (counts[layout] < 3 || counts[layout] != counts[0])
            return;
    const double freedom = count - LAYOUT_COUNT;
    const double widening = sqrt((count - 1) / freedom) * gsl_cdf_tdist_Qinv(0.025, freedom) /
                            gsl_cdf_tdist_Qinv(0.025, count - 1);
    for (uint32_t round = 0; round < rounds; round++)
        logs[round] =
            sum / count + widening * (logs[round] - sums[round / every % LAYOUT_COUNT] / counts[0]);
}

/* A time is the plain mean of its rounds, so that a rare slow input is charged in full. Each round
 * therefore gets the logarithm of that mean, plus its own relative distance from it. The mean of
 * those values is the logarithm of the mean, and their spread is its error (the delta method).
 * Differences between two contenders' values do the same for the ratio of their sums.
 *
 * Earlier formats were reported by the geometric mean, and still are. */
double *ranking_logs(const struct ranking *ranking, const struct result *result, size_t column) {
    double *logs = result->timings ? arena_allocate(ranking->plan->rounds, sizeof *logs) : NULL;
    const double mean = ranking_average(ranking, result, column);
    for (uint32_t round = 0; logs && round < ranking->plan->rounds; round++) {
        const double value = result->timings[round] ? result->timings[round]->values[column] : NAN;
        logs[round] =
            ranking->plan->format >= FORMAT_REPLAYED ? log(mean) + value / mean - 1 : log(value);
    }
    if (logs && ranking->plan->format >= FORMAT_REPLAYED)
        stratify(logs, ranking->plan->rounds, ranking->workload->every);
    return logs;
}

double ranking_mean(const struct ranking *ranking, const struct result *result, size_t column) {
    if (ranking->plan->format >= FORMAT_REPLAYED)
        return ranking_average(ranking, result, column);
    const double *logs = ranking_logs(ranking, result, column);
    return logs ? exp(mean_of(logs, ranking->plan->rounds).value) : NAN;
}

struct estimate ranking_throughput(const struct ranking *ranking, const struct result *result) {
    const double scale = ranking->workload->units * 1e9;
    const struct estimate ns = result->ns_per_call;
    return (struct estimate){scale / ns.value, scale / ns.high, scale / ns.low, ns.samples};
}

bool rankings_share_family(const struct ranking *a, const struct ranking *b) {
    return strcmp(a->workload->family, b->workload->family) == 0 &&
           !a->workload->file == !b->workload->file;
}

double ranking_half_width(const struct ranking *ranking) {
    double *widths = arena_allocate(ranking->timed.count, sizeof *widths);
    for (size_t i = 0; i < ranking->timed.count; i++) {
        const struct result *result = ranking->timed.items[i];
        const bool counts = result != ranking->base && result->variant->role != ROLE_YARDSTICK;
        widths[i] = counts ? result->speedup.high / result->speedup.value : NAN;
    }
    return estimate_median(widths, ranking->timed.count).value;
}

bool ranking_is_noisy(const struct ranking *ranking) {
    return ranking->noise_floor > NOISY_FLOOR || ranking_half_width(ranking) > NOISY_HALF_WIDTH;
}

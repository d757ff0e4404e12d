#include "bench/analysis/ranking.h"

#include <math.h>

static const double NOISY_FLOOR = 1.05, NOISY_HALF_WIDTH = 1.10;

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

const struct result *ranking_find_beside_base(const struct ranking *ranking, enum role role) {
    const struct result *result = ranking_find_role(ranking, role);
    return result == ranking->base ? NULL : result;
}

const struct result *ranking_find_rank(const struct ranking *ranking, size_t rank) {
    return rank <= ranking->ranked.count ? ranking->ranked.items[rank - 1] : NULL;
}

bool ranking_has_level(const struct ranking *ranking, const struct result *result,
                       const struct plan_factor *factor, size_t level) {
    FOR_EACH (pair, factor->pairs)
        if (&ranking->results.items[pair->variants[level]] == result)
            return true;
    return false;
}

bool ranking_shows(const struct ranking *ranking, const struct plan_variant *variant) {
    return !ranking->users_problem || !roles[variant->role].unranked;
}

double *ranking_logs(const struct ranking *ranking, const struct result *result, size_t column) {
    double *logs = result->timings ? arena_allocate(ranking->plan->rounds, sizeof *logs) : NULL;
    for (uint32_t round = 0; logs && round < ranking->plan->rounds; round++)
        logs[round] = result->timings[round] ? log(result->timings[round]->values[column]) : NAN;
    return logs;
}

double ranking_mean(const struct ranking *ranking, const struct result *result, size_t column) {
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
        widths[i] = result == ranking->base ? NAN : result->speedup.high / result->speedup.value;
    }
    return estimate_median(widths, ranking->timed.count).value;
}

bool ranking_is_noisy(const struct ranking *ranking) {
    return ranking->noise_floor > NOISY_FLOOR || ranking_half_width(ranking) > NOISY_HALF_WIDTH;
}

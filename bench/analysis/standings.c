#include "bench/analysis/standings.h"

#include <math.h>
#include <string.h>

#include "bench/support/arena.h"

static const double NOISY_FLOOR = 1.05, NOISY_HALF_WIDTH = 1.10;

struct estimate standings_speedup(const struct standings *standings, const struct result *result,
                                  const struct result *base) {
    double logs[PLAN_MAX_ROUNDS];
    const uint32_t rounds =
        result && base && result->log_ns && base->log_ns ? standings->rounds : 0;
    for (uint32_t round = 0; round < rounds; round++)
        logs[round] = base->log_ns[round] - result->log_ns[round];
    return estimate_exp(estimate_mean(rounds ? logs : NULL, rounds));
}

const struct result *standings_result(const struct standings *standings,
                                      const struct plan_variant *variant) {
    return &standings->results[variant - standings->results[0].variant];
}

const struct result *standings_find_role(const struct standings *standings, enum role role) {
    for (size_t i = 0; i < standings->timed_count; i++)
        if (standings->timed[i]->variant->role == role)
            return standings->timed[i];
    return NULL;
}

const struct result *standings_find_rank(const struct standings *standings, size_t rank) {
    for (size_t i = 0; i < standings->timed_count; i++)
        if (standings->timed[i]->rank == rank)
            return standings->timed[i];
    return NULL;
}

double standings_survey(const struct standings *standings, size_t value) {
    return standings->survey ? standings->survey->values[value] : NAN;
}

double standings_cells(const struct standings *standings) {
    return standings->workload->units;
}

struct estimate standings_throughput(const struct standings *standings,
                                     const struct result *result) {
    const double scale = standings_cells(standings) * 1e9;
    const struct estimate ns = result->ns_per_solve;
    return (struct estimate){scale / ns.value, scale / ns.high, scale / ns.low, ns.samples};
}

bool standings_share_family(const struct standings *a, const struct standings *b) {
    return strcmp(a->workload->family, b->workload->family) == 0 &&
           !a->workload->file == !b->workload->file;
}

double standings_half_width(const struct standings *standings) {
    double *widths = arena_allocate(standings->timed_count, sizeof *widths);
    for (size_t i = 0; i < standings->timed_count; i++) {
        const struct result *result = standings->timed[i];
        widths[i] = result == standings->base ? NAN : result->speedup.high / result->speedup.value;
    }
    return estimate_median(widths, standings->timed_count).value;
}

bool standings_are_noisy(const struct standings *standings) {
    return standings->noise_floor > NOISY_FLOOR ||
           standings_half_width(standings) > NOISY_HALF_WIDTH;
}

enum verdict standings_verdict(const struct standings *standings, struct estimate speedup) {
    return estimate_verdict(speedup, standings->noise_floor);
}

const struct result **results_by_process_time(const struct standings *standings) {
    const struct result **sorted =
        arena_allocate(standings->process_count, sizeof(struct result *));
    size_t count = 0;
    for (size_t v = 0; v < standings->result_count; v++) {
        const struct result *result = &standings->results[v];
        if (!result->process_seconds.samples)
            continue;
        size_t place = count++;
        for (;
             place > 0 && sorted[place - 1]->process_seconds.value > result->process_seconds.value;
             place--)
            sorted[place] = sorted[place - 1];
        sorted[place] = result;
    }
    return sorted;
}

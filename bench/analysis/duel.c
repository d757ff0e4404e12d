#include "bench/analysis/duel.h"

#include <math.h>

static const struct ranking *ranking_on(const struct study *study,
                                        const struct workload *workload) {
    FOR_EACH (problem, study->problems)
        FOR_EACH (ranking, problem->rankings)
            if (ranking->workload == workload)
                return ranking;
    return NULL;
}

/* Workloads may share a spell of noise, so they are averaged within a round, not counted apart. */
struct duel duel_of(const struct study *old_study, const struct plan_variant *old_variant,
                    const struct study *new_study, const struct plan_variant *new_variant) {
    const uint32_t rounds = old_study->plan->rounds;
    struct duel duel = {.variants = {old_variant, new_variant}};
    double *logs = arena_allocate(rounds, sizeof *logs), timed = 0;
    FOR_EACH (workload, old_study->plan->workloads) {
        const struct ranking *before = ranking_on(old_study, workload);
        const struct ranking *after = ranking_on(new_study, workload);
        if (!before || !after)
            continue;
        const struct result *old = ranking_result(before, old_variant);
        const struct result *new = ranking_result(after, new_variant);
        const struct bout bout = {workload, {old, new}, ranking_speedup(before, new, old)};
        if (bout.speedup.samples || old->stop || new->stop)
            PUSH(duel.bouts, bout);
        timed += bout.speedup.samples > 0;
        for (uint32_t round = 0; bout.speedup.samples && round < rounds; round++)
            logs[round] += old->log_ns[round] - new->log_ns[round];
    }
    for (uint32_t round = 0; round < rounds; round++)
        logs[round] = timed > 0 ? logs[round] / timed : NAN;
    duel.logs = timed > 0 ? logs : NULL;
    duel.overall = estimate_exp(estimate_mean(logs, rounds));
    return duel;
}

struct estimate duels_overall(const struct duels *duels, uint32_t rounds) {
    double *logs = arena_allocate(rounds, sizeof *logs), timed = 0;
    FOR_EACH (duel, *duels) {
        timed += duel->logs != NULL;
        for (uint32_t round = 0; duel->logs && round < rounds; round++)
            logs[round] += duel->logs[round];
    }
    for (uint32_t round = 0; round < rounds; round++)
        logs[round] = timed > 0 ? logs[round] / timed : NAN;
    return estimate_exp(estimate_mean(logs, rounds));
}

const struct bout *duel_first_stop(const struct duel *duel) {
    FOR_EACH (bout, duel->bouts)
        if (bout->results[1]->stop)
            return bout;
    return NULL;
}

#include "bench/analysis/core_state.h"

#include <gsl/gsl_cdf.h>
#include <math.h>

#include "bench/analysis/estimate.h"

/* Of the turns: a state with fewer is too rare to be told from stray readings, or to be estimated.
 */
static const double least_shared_share = 0.02, least_common_share = 0.15;

/* A round that was held against a higher level had only ever seen a shared core so far. */
static double turns_in(const struct row *timing, double level, enum core_state state) {
    const double *turns = &timing->values[TIMING_STATE_TURNS];
    if (state == CORE_EITHER)
        return turns[CORE_ALONE] + turns[CORE_SHARED];
    const double alone =
        timing->values[TIMING_PROBE] > level * PROBE_TOLERANCE ? 0 : turns[CORE_ALONE];
    return state == CORE_ALONE ? alone : turns[CORE_ALONE] + turns[CORE_SHARED] - alone;
}

double core_state_level(const struct run *run) {
    double level = NAN, shared = 0, all = 0;
    FOR_EACH (row, run->tables[TABLE_TIMINGS])
        level = fmin(level, row->values[TIMING_PROBE] > 0 ? row->values[TIMING_PROBE] : NAN);
    FOR_EACH (row, run->tables[TABLE_TIMINGS]) {
        shared += turns_in(row, level, CORE_SHARED);
        all += turns_in(row, level, CORE_EITHER);
    }
    return shared >= least_shared_share * all ? level : NAN;
}

void core_state_gather(const struct row *timing, double level, uint32_t rounds,
                       struct state_rounds *into) {
    const uint32_t round = timing->key.number - 1;
    for (enum core_state state = 0; state < CORE_STATES; state++) {
        if (!into->turns[state]) {
            into->turns[state] = arena_allocate(rounds, sizeof(double));
            into->log_ns[state] = arena_allocate(rounds, sizeof(double));
        }
        const double turns = turns_in(timing, level, state);
        const bool has_all = state == CORE_EITHER || turns == turns_in(timing, level, CORE_EITHER);
        into->log_ns[state][round] =
            log(timing->values[has_all ? TIMING_NS : TIMING_STATE_NS + state]);
        into->turns[state][round] = isfinite(into->log_ns[state][round]) && turns > 0 ? turns : 0;
    }
}

bool core_state_is_common(const struct state_rounds *rounds, enum core_state state,
                          uint32_t count) {
    double own = 0, all = 0;
    size_t present = 0;
    for (uint32_t round = 0; round < count; round++) {
        own += rounds->turns[state][round];
        all += rounds->turns[CORE_EITHER][round];
        present += rounds->turns[state][round] > 0;
    }
    return present >= ESTIMATE_LEAST_SAMPLES && own >= least_common_share * all;
}

/* The luck of a process does not shrink with more turns in it, and a round has so many processes.
 */
static double weight_of(const struct state_rounds *rounds, enum core_state state, uint32_t round) {
    return fmin(rounds->turns[state][round], LAYOUT_COUNT);
}

/* The half-width of Student's interval over the root mean square of so many deviations, per root of
 * their number. */
static double widening(double samples) {
    return gsl_cdf_tdist_Qinv(0.025, samples - 1) * sqrt(samples / (samples - 1));
}

/* Each value is the mean and the round's pull on it, which is the sandwich estimate of the error.
 * Unequal weights count as fewer rounds (Kish), and the pulls are widened for that. */
double *core_state_logs(const struct state_rounds *rounds, enum core_state state, uint32_t count) {
    double sum = 0, weights = 0, squares = 0, timed = 0;
    for (uint32_t round = 0; round < count; round++) {
        const double weight = weight_of(rounds, state, round);
        sum += weight > 0 ? weight * rounds->log_ns[state][round] : 0;
        weights += weight;
        squares += weight * weight;
        timed += rounds->turns[CORE_EITHER][round] > 0;
    }
    const double mean = sum / weights;
    const double scale = timed / weights * widening(weights * weights / squares) / widening(timed);
    double *logs = arena_allocate(count, sizeof *logs);
    for (uint32_t round = 0; round < count; round++) {
        const double weight = weight_of(rounds, state, round);
        logs[round] = rounds->turns[CORE_EITHER][round] == 0 ? NAN
                      : weight > 0 ? mean + scale * weight * (rounds->log_ns[state][round] - mean)
                                   : mean;
    }
    return logs;
}

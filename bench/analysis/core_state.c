#include "bench/analysis/core_state.h"

#include <gsl/gsl_cdf.h>
#include <math.h>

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

/* One round of one variant, in one state. It has no turns unless they have a time. */
struct sample {
    double log_ns, turns;
};

static struct sample sample_of(const struct row *timing, double level, enum core_state state) {
    if (!timing)
        return (struct sample){0};
    const double turns = turns_in(timing, level, state);
    const bool has_all = state == CORE_EITHER || turns == turns_in(timing, level, CORE_EITHER);
    const double log_ns = log(timing->values[has_all ? TIMING_NS : TIMING_STATE_NS + state]);
    return isfinite(log_ns) && turns > 0 ? (struct sample){log_ns, turns} : (struct sample){0};
}

/* The luck of a process does not shrink with more turns in it, and a round has so many processes.
 */
static double weight_of(struct sample sample) {
    return fmin(sample.turns, LAYOUT_COUNT);
}

/* The half-width of Student's interval over the root mean square of so many deviations, per root of
 * their number. */
static double widening(double samples) {
    return gsl_cdf_tdist_Qinv(0.025, samples - 1) * sqrt(samples / (samples - 1));
}

/* Gives each round that was timed a value, whose plain mean and Student's interval are those of the
 * state's log times, weighted by the turns behind them. So whatever is derived from rounds can go
 * on as it is, although the state is missing from some.
 *
 * Each value is the mean and the round's pull on it, which is the sandwich estimate of the error.
 * Unequal weights count as fewer rounds (Kish), and the pulls are widened for that. */
static void reweigh(struct result *result, uint32_t rounds, double level, enum core_state state) {
    double sum = 0, weights = 0, squares = 0, timed = 0;
    for (uint32_t round = 0; round < rounds; round++) {
        const struct sample own = sample_of(result->timings[round], level, state);
        sum += weight_of(own) * own.log_ns;
        weights += weight_of(own);
        squares += weight_of(own) * weight_of(own);
        timed += sample_of(result->timings[round], level, CORE_EITHER).turns > 0;
    }
    const double mean = sum / weights;
    const double scale = timed / weights * widening(weights * weights / squares) / widening(timed);
    for (uint32_t round = 0; round < rounds; round++) {
        const struct sample own = sample_of(result->timings[round], level, state);
        const double pull = own.turns > 0 ? scale * weight_of(own) * (own.log_ns - mean) : 0;
        result->log_ns[round] =
            sample_of(result->timings[round], level, CORE_EITHER).turns > 0 ? mean + pull : NAN;
    }
}

/* Ratios are paired only if all have the state in the same turns, which a very slow solution that
 * sits out most turns does not. */
void core_state_keep_to(struct ranking *ranking, double level, enum core_state state) {
    size_t present = 0;
    bool paired = true;
    for (uint32_t round = 0; round < ranking->plan->rounds; round++) {
        const struct row *first = ranking->timed.items[0]->timings[round];
        for (enum core_state each = 0; each < CORE_STATES; each++)
            ranking->turns[each] += sample_of(first, level, each).turns;
        const double turns = sample_of(first, level, state).turns;
        present += turns > 0;
        FOR_EACH (result, ranking->timed)
            paired &= sample_of((*result)->timings[round], level, state).turns == turns;
    }
    if (isnan(level) || !paired || present < ESTIMATE_LEAST_SAMPLES ||
        ranking->turns[state] < least_common_share * ranking->turns[CORE_EITHER])
        return;
    ranking->core = state;
    FOR_EACH_MUTABLE (result, ranking->results)
        if (result->timings)
            reweigh(result, ranking->plan->rounds, level, state);
}

/* The turns in which a run had its core to itself, and those in which it shared it. The two states
 * have different true ratios, so each is estimated apart. */
#ifndef BENCH_ANALYSIS_CORE_STATE_H
#define BENCH_ANALYSIS_CORE_STATE_H

#include "bench/results/run.h"

/* One variant's rounds on one workload. */
struct state_rounds {
    double *log_ns[CORE_STATES], *turns[CORE_STATES]; /* by round; NAN and 0 where there are none */
};

/* The probe's reading of a core to itself, over the whole run. NAN if the run has none, or if the
 * probe hardly ever read anything else. */
double core_state_level(const struct run *run);

void core_state_gather(const struct row *timing, double level, uint32_t rounds,
                       struct state_rounds *into);

/* Whether enough rounds, and enough of the turns, were in this state to estimate it. */
bool core_state_is_common(const struct state_rounds *rounds, enum core_state state, uint32_t count);

/* Gives a value for each round that was timed, whose plain mean and Student's interval are those
 * of the state's log times, weighted by the turns behind them. So whatever is derived from rounds
 * can go on as it is, although the state is missing from some. */
double *core_state_logs(const struct state_rounds *rounds, enum core_state state, uint32_t count);

#endif

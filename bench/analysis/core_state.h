/* The turns in which a run had its core to itself, and those in which it shared it. The two states
 * have different true ratios, so each is estimated apart. */
#ifndef BENCH_ANALYSIS_CORE_STATE_H
#define BENCH_ANALYSIS_CORE_STATE_H

#include "bench/analysis/ranking.h"

/* The probe's reading of a core to itself, over the whole run. NAN if the run has none, or if the
 * probe hardly ever read anything else. */
double core_state_level(const struct run *run);

/* Counts the turns of a timed ranking, and has its times rest on those in this state alone, if that
 * can be estimated. */
void core_state_keep_to(struct ranking *ranking, double level, enum core_state state);

#endif

/* Takes the steps that a run has not finished, and saves their results every few seconds. */
#ifndef BENCH_HARNESS_MEASURE_SCHEDULE_H
#define BENCH_HARNESS_MEASURE_SCHEDULE_H

#include <stdio.h>

#include "bench/harness/contender/contender.h"
#include "bench/harness/store/run.h"

/* What happens to the run if a user's code fails at a size that it must handle. Either way, that
 * code loses its timings and is marked as failed. */
enum on_wrong { WRONG_ENDS_RUN, WRONG_IS_WITHDRAWN };

/* `contenders` is indexed by plan_entry_index. This pins the process to one core, prints progress
 * on `log`, and calls run_settle at the end. */
bool schedule_finish(struct run *run, const struct contenders *contenders, enum on_wrong on_wrong,
                     FILE *log, struct error *error);

/* The same, but no step starts after `cutoff`, by clock_seconds. The run is then partial. */
bool schedule_until(struct run *run, const struct contenders *contenders, enum on_wrong on_wrong,
                    double cutoff, FILE *log, struct error *error);

#endif

/* Takes the steps that a run still owes, and saves them every few seconds. */
#ifndef BENCH_HARNESS_MEASURE_SCHEDULE_H
#define BENCH_HARNESS_MEASURE_SCHEDULE_H

#include <stdio.h>

#include "bench/harness/contender/contender.h"
#include "bench/harness/store/run.h"

/* What follows if a user's code fails within the sizes that it answers for. It loses its timings
 * and its status either way. */
enum on_wrong { WRONG_ENDS_RUN, WRONG_IS_WITHDRAWN };

/* `contenders` are by plan_entry_index. Pins this process to one core. Progress goes to `log`.
 * Leaves the run settled. */
bool schedule_finish(struct run *run, const struct contenders *contenders, enum on_wrong on_wrong,
                     FILE *log, struct error *error);

/* The same, but no step starts after `cutoff`, by clock_seconds. The run is then partial. */
bool schedule_until(struct run *run, const struct contenders *contenders, enum on_wrong on_wrong,
                    double cutoff, FILE *log, struct error *error);

#endif

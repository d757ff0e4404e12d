/* Timing one round of programs that are ready to run, by their problem's `time_run`. A replay is
 * one such run of each. These functions take the place of those in bench/harness/measure/timing.h.
 */
#ifndef BENCH_HARNESS_MEASURE_RUNS_H
#define BENCH_HARNESS_MEASURE_RUNS_H

#include "bench/harness/measure/step.h"

step_function runs_begin, runs_replay;
void runs_end(struct step *step);

#endif

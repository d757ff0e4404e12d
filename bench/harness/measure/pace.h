/* Before a workload is timed, each contender runs on inputs of its pool, which are never timed.
 * That tells how fast it is, whether its calls are even, and whether it starts threads. */
#ifndef BENCH_HARNESS_MEASURE_PACE_H
#define BENCH_HARNESS_MEASURE_PACE_H

#include "bench/harness/measure/step.h"

/* With the stopwatch's cost taken off, noise could bring a tiny time to nothing. No call is faster
 * than one cycle. */
#define PACE_LEAST_SECONDS 0.1e-9

/* Gives each contender a pace, or a stop, and lets any just-in-time compiler do its work. The
 * inputs in the buffer stay as they are. */
bool pace_learn(struct step *step, struct error *error);

/* How long a user's code then runs, to show what it does only rarely. */
double pace_pilot_seconds(const struct plan *plan);

/* From the seconds of equal slices: how many slices lie between two that are far slower than most,
 * or 0 if such slices add no more than this share of the time. */
double pace_period(const double *slices, size_t count, double least_share);

#endif

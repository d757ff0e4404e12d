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

/* The length of the pilot run, which shows whether a user's code is slow on rare calls. */
double pace_pilot_seconds(const struct plan *plan);

/* Takes the times of equal slices, and returns the typical distance between unusually slow ones, in
 * slices. Returns 0 if those add no more than `least_share` of the total time. */
double pace_period(const double *slices, size_t count, double least_share);

#endif

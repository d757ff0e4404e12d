/* Times short stretches of work by the wall clock, without the cost of reading that clock. */
#ifndef BENCH_HARNESS_RUNNER_STOPWATCH_H
#define BENCH_HARNESS_RUNNER_STOPWATCH_H

#include "bench/harness/runner/protocol.h"

/* Measures what it costs to read the clock. */
void stopwatch_calibrate(void);

/* A reading in nanoseconds, and the seconds that have passed since one. */
int64_t stopwatch_now(void);
double stopwatch_since(int64_t reading);

/* Gives the seconds of the work, and adds its CPU time, page faults and waits to the usage. Work in
 * one thread is not charged for the time in which another process had taken its core. */
double stopwatch_time(void (*work)(void), struct usage *usage);

#endif

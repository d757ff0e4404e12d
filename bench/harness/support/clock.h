#ifndef BENCH_HARNESS_SUPPORT_CLOCK_H
#define BENCH_HARNESS_SUPPORT_CLOCK_H

#include <math.h>
#include <time.h>

/* 0 if the clock cannot be read. */
static inline double clock_read(clockid_t clock) {
    struct timespec now = {0};
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

/* For limits and progress. Nothing that is reported is timed with this. */
static inline double clock_seconds(void) {
    return clock_read(CLOCK_MONOTONIC);
}

/* The seconds that count against a time limit. This is CPU time, capped at the wall time, so that a
 * busy machine does no harm. It is at least a fifth of the wall time, to catch code that sleeps. */
static inline double clock_charge(double cpu_seconds, double wall_seconds) {
    return fmax(fmin(cpu_seconds, wall_seconds), 0.2 * wall_seconds);
}

#endif

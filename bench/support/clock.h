#ifndef BENCH_SUPPORT_CLOCK_H
#define BENCH_SUPPORT_CLOCK_H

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

#endif

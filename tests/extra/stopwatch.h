/* The clock of the programs here that time solvers without the study's instrument. */
#ifndef TESTS_EXTRA_STOPWATCH_H
#define TESTS_EXTRA_STOPWATCH_H

#include <stdlib.h>
#include <time.h>

static inline double stopwatch_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

static inline int stopwatch_compare(const void *one, const void *other) {
    return (*(const double *)one > *(const double *)other) -
           (*(const double *)one < *(const double *)other);
}

/* Of an odd number of values, which it sorts. */
static inline double stopwatch_median(double *values, size_t count) {
    qsort(values, count, sizeof *values, stopwatch_compare);
    return values[count / 2];
}

#endif

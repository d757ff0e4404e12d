#include "bench/harness/runner/stopwatch.h"

#include <math.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/single_threaded.h>
#include <time.h>

/* The system tells CPU time in whole microseconds, once for user mode and once for the kernel. */
static const double cpu_resolution = 2e-6;

static double reading_nanoseconds;

int64_t stopwatch_now(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * INT64_C(1000000000) + now.tv_nsec;
}

double stopwatch_since(int64_t reading) {
    return 1e-9 * fmax((double)(stopwatch_now() - reading) - reading_nanoseconds, 0);
}

/* A clock may tick more slowly than it is read, so many readings are timed together. The quickest
 * try is one that nothing has interrupted. */
void stopwatch_calibrate(void) {
    enum { TRIES = 8, READINGS = 32 };
    reading_nanoseconds = INFINITY;
    for (int32_t tried = 0; tried < TRIES; tried++) {
        const int64_t first = stopwatch_now();
        int64_t last = first;
        for (int32_t taken = 0; taken < READINGS; taken++)
            last = stopwatch_now();
        reading_nanoseconds = fmin(reading_nanoseconds, (double)(last - first) / READINGS);
    }
}

static double cpu_seconds_of(const struct rusage *usage) {
    return (double)(usage->ru_utime.tv_sec + usage->ru_stime.tv_sec) +
           1e-6 * (double)(usage->ru_utime.tv_usec + usage->ru_stime.tv_usec);
}

double stopwatch_time(void (*work)(void), struct usage *usage) {
    static struct rusage children; /* those that had ended after the last work */
    struct rusage before, after;
    getrusage(RUSAGE_SELF, &before);
    stopwatch_now(); /* so that the next reading finds the clock's code in the caches */
    const int64_t started = stopwatch_now();
    work();
    const double wall = stopwatch_since(started);
    getrusage(RUSAGE_SELF, &after);

    const double cpu = cpu_seconds_of(&after) - cpu_seconds_of(&before);
    const int64_t waits = after.ru_nvcsw - before.ru_nvcsw;
    const bool was_displaced = after.ru_nivcsw != before.ru_nivcsw;
    usage->cpu_seconds += cpu;
    usage->page_faults += after.ru_minflt + after.ru_majflt - before.ru_minflt - before.ru_majflt;
    usage->waits += waits;
    if (!waits && !was_displaced)
        return wall;

    /* Work that waits for a child gives up its core, so only now need children be looked at. */
    const double children_before = cpu_seconds_of(&children);
    getrusage(RUSAGE_CHILDREN, &children);
    usage->cpu_seconds += cpu_seconds_of(&children) - children_before;
    const bool is_alone = __libc_single_threaded && children.ru_minflt == 0;
    return !waits && is_alone ? fmin(wall, cpu + cpu_resolution) : wall;
}

/* For LD_PRELOAD: stands in for a CPU with counters, by turning each hardware event into a software
 * event of the real kernel. Cycles and instructions become nanoseconds, cache misses become page
 * faults, and branch misses are not offered. With NO_EVENTS set, none is. */
#include <dlfcn.h>
#include <errno.h>
#include <linux/perf_event.h>
#include <stdarg.h>
#include <stdlib.h>
#include <sys/syscall.h>

long syscall(long number, ...);

long syscall(long number, ...) {
    long (*real)(long, ...) = NULL;
    *(void **)&real = dlsym(RTLD_NEXT, "syscall");
    va_list list;
    va_start(list, number);
    void *first = va_arg(list, void *);
    long rest[5];
    for (int index = 0; index < 5; index++)
        rest[index] = va_arg(list, long);
    va_end(list);
    struct perf_event_attr event;
    if (number == SYS_perf_event_open) {
        event = *(struct perf_event_attr *)first;
        if (event.config == PERF_COUNT_HW_BRANCH_MISSES || getenv("NO_EVENTS")) {
            errno = ENOENT;
            return -1;
        }
        event.type = PERF_TYPE_SOFTWARE;
        event.config = event.config == PERF_COUNT_HW_CACHE_MISSES ? PERF_COUNT_SW_PAGE_FAULTS
                                                                  : PERF_COUNT_SW_TASK_CLOCK;
        first = &event;
    }
    return real(number, first, rest[0], rest[1], rest[2], rest[3], rest[4]);
}

#include "bench/harness/runner/events.h"

#include <errno.h>
#include <linux/perf_event.h>
#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

static const uint64_t configs[EVENT_KINDS] = {
#define EVENT(identifier, column, words, config) config,
#include "bench/harness/store/events.def"
#undef EVENT
};

static const char *cause_of(int code) {
    if (code == EACCES || code == EPERM)
        return "perf_event_open was not permitted; it needs kernel.perf_event_paranoid at 2 or "
               "less, and a container must allow the call";
    if (code == ENOENT || code == ENODEV || code == EOPNOTSUPP)
        return "the machine offers none, as is usual for a virtual one";
    return "perf_event_open does not work on this system";
}

const char *events_open(struct events *events) {
    bool any = false;
    for (enum event event = 0; event < EVENT_KINDS; event++) {
        const struct perf_event_attr attributes = {.type = PERF_TYPE_HARDWARE,
                                                   .size = sizeof attributes,
                                                   .config = configs[event],
                                                   .read_format = PERF_FORMAT_TOTAL_TIME_ENABLED |
                                                                  PERF_FORMAT_TOTAL_TIME_RUNNING,
                                                   .disabled = 1,
                                                   .exclude_kernel = 1,
                                                   .exclude_hv = 1};
        events->descriptors[event] =
            (int)syscall(SYS_perf_event_open, &attributes, 0, -1, -1, PERF_FLAG_FD_CLOEXEC);
        any |= events->descriptors[event] >= 0;
    }
    return any ? NULL : cause_of(errno);
}

void events_count(void (*work)(void)) {
    prctl(PR_TASK_PERF_EVENTS_ENABLE);
    work();
    prctl(PR_TASK_PERF_EVENTS_DISABLE);
}

/* A call has phases, so a count of a part of it cannot be scaled up to the whole. */
void events_close(const struct events *events, double totals[EVENT_KINDS]) {
    for (enum event event = 0; event < EVENT_KINDS; event++) {
        struct {
            uint64_t count, enabled, running;
        } reading = {0};
        totals[event] = NAN;
        if (events->descriptors[event] < 0)
            continue;
        if (read(events->descriptors[event], &reading, sizeof reading) == sizeof reading &&
            reading.running > 0 && reading.running == reading.enabled)
            totals[event] = (double)reading.count;
        close(events->descriptors[event]);
    }
}

static void spin(void) {
    for (volatile int32_t left = 10000; left > 0; left--) {
    }
}

/* An event that was opened for another kind of core, or whose counter others hold, never runs. */
const char *events_missing(void) {
    struct events events;
    double totals[EVENT_KINDS];
    const char *cause = events_open(&events);
    events_count(spin);
    events_close(&events, totals);
    bool any = false;
    for (enum event event = 0; event < EVENT_KINDS; event++)
        any |= !isnan(totals[event]);
    return cause || any ? cause : "they could be opened, but were never scheduled";
}

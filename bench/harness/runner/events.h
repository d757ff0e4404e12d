/* The CPU's own counters, for this thread in user mode. */
#ifndef BENCH_HARNESS_RUNNER_EVENTS_H
#define BENCH_HARNESS_RUNNER_EVENTS_H

enum event {
#define EVENT(identifier, ...) EVENT_##identifier,
#include "bench/harness/store/events.def"
#undef EVENT
    EVENT_KINDS
};

struct events {
    int descriptors[EVENT_KINDS]; /* -1 for one that is not offered */
};

/* Opens the counters, stopped and at zero. Returns NULL, or the reason if none is available. */
const char *events_open(struct events *events);

/* NULL if this machine has counters, or else why it has none. */
const char *events_missing(void);

/* Counts while the function runs. */
void events_count(void (*work)(void));

/* A total is NAN if the event is not offered, or had to share its counter with other users. */
void events_close(const struct events *events, double totals[EVENT_KINDS]);

#endif

/* The parent's side of bench/host/protocol.h: it starts a host, asks it, and checks each answer. */
#ifndef BENCH_CONTENDER_HOST_H
#define BENCH_CONTENDER_HOST_H

#include "bench/contender/contender.h"
#include "bench/contender/shared_buffer.h"
#include "bench/support/child.h"

/* The memory that a contender may take, besides what grows with the input. */
#define HOST_BASE_MEMORY (UINT64_C(1) << 30)

/* A host starts when it is first asked. These fields are set before that, and the rest zeroed. */
struct host {
    const struct module *module;
    const struct shared_buffer *buffer;
    uint64_t input_bytes;             /* of the largest that it is made for */
    const char *file;                 /* one of the module's layouts; NULL for its plain file */
    uint64_t heap_bytes, heap_offset; /* as in struct host_setup */
    const char *const *launcher;      /* the start of a command to run it under, or NULL */

    bool running;
    struct process process;
    int socket;
    size_t capacity; /* of the buffer, when it started */
    uint32_t doubts; /* times in a row that it reported far less than it was charged */
};

/* The fields of struct host_request, and what the answer may take; 0 for no limit. */
struct question {
    enum operation operation;
    uint32_t first, measured, end, batch, rehearsals;
    uint64_t bytes;
    double seconds;
    bool for_each_call; /* that time, or an input's own, is not for all together */
};

enum fault {
    FAULT_NONE,
    FAULT_WRONG,
    FAULT_ENDED,
    FAULT_SLOW,
    FAULT_HUNGRY,
    FAULT_UNFIT /* it lacks a library, or cannot be timed */
};

/* Starts an adapter's complaint about something that the solution lacks. */
#define COMPLAINT_OF_LACK "needs "

static inline enum status status_of_fault(enum fault fault) {
    static const enum status statuses[] = {
        [FAULT_NONE] = STATUS_RIGHT,           [FAULT_WRONG] = STATUS_WRONG,
        [FAULT_ENDED] = STATUS_CRASHES,        [FAULT_SLOW] = STATUS_HANGS,
        [FAULT_HUNGRY] = STATUS_OUT_OF_MEMORY, [FAULT_UNFIT] = STATUS_REFUSED};
    return statuses[fault];
}

struct outcome {
    struct host_reply reply;
    bool was_paused; /* the run was stopped meanwhile, so the time means nothing */
    enum fault fault;
    uint32_t input;   /* at which the fault came */
    const char *what; /* completes "NAME ...": "answered 3", "crashed (Aborted)" */
    const char *said; /* on stderr by a host that ended, or in a complaint */
};

/* The contender is in the host's module. A fault is an outcome, and stops
 * the host, unless it is a runtime that could still reply. This fails only if the question could
 * not be put. One without inputs finds out whether the module has the contender. */
bool host_ask(struct host *host, const struct contender *contender, struct question question,
              struct outcome *outcome, struct error *error);

void host_stop(struct host *host);

/* The clock for budgets: what all hosts have been charged so far, as in struct child_limits. A
 * start counts as a few milliseconds, however long it takes. */
double host_clock(void);

#endif

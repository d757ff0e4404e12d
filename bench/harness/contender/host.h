/* The parent's side of bench/harness/runner/protocol.h: it starts a host, asks it, and checks each
 * answer.
 */
#ifndef BENCH_HARNESS_CONTENDER_HOST_H
#define BENCH_HARNESS_CONTENDER_HOST_H

#include "bench/harness/contender/contender.h"
#include "bench/harness/contender/shared_buffer.h"
#include "bench/harness/support/child.h"

/* The memory that a contender may take, besides what grows with the input. */
#define HOST_BASE_MEMORY (UINT64_C(1) << 30)

/* The stack of a user's machine code, which may recurse as deeply as its input is large. */
enum { HOST_STACK_BYTES = 512 << 20 };

/* Under lib/snakebench/. */
#define HEAP_METER_FILE "heap-meter.so"

/* A host starts when it is first asked. These fields are set before that, and the rest zeroed. */
struct host {
    const struct program *program;
    const struct shared_buffer *buffer;
    const char *file;            /* one of the program's layouts; NULL for its plain file */
    const char *const *launcher; /* the start of a command to run it under, or NULL */
    bool metered;                /* it gets the heap meter */

    bool running;
    struct process process;
    int socket;
    size_t capacity; /* of the buffer, when it started */
    uint32_t doubts; /* times in a row that it reported far less than it was charged */
};

struct question {
    enum operation operation;
    struct calls calls;
    uint32_t heap_offset;
    bool pinned; /* to the core that this process is on; else it gets all that the user has */

    bool unchecked; /* any answer will do, as the contender is known to give others */
    /* What the answer may take; 0 for no limit. */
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
    uint32_t input;   /* the first that was not answered rightly */
    const char *what; /* completes "NAME ...": "answered 3", "crashed (Aborted)" */
    const char *said; /* on stderr by a host that ended, or in a complaint */
};

/* The contender is in the host's program. A fault is an outcome, and stops
 * the host, unless it is a runtime that could still reply. This fails only if the question could
 * not be put. One without inputs finds out whether the program has the contender. */
bool host_ask(struct host *host, const struct contender *contender, struct question question,
              struct outcome *outcome, struct error *error);

void host_stop(struct host *host);

/* The clock for budgets: what all hosts have been charged so far, as in struct child_limits. A
 * start counts as a few milliseconds, however long it takes. */
double host_clock(void);

#endif

/* A host is a contender's program while it runs. This is snakebench's side of runner/protocol.h: it
 * starts a host, sends it questions, and checks each answer. */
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

/* A host starts at its first question. The caller sets the first five fields, and no others. */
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
    uint32_t doubts; /* consecutive replies with a suspiciously short time */
};

struct question {
    enum operation operation;
    struct calls calls;
    uint32_t heap_offset;
    bool pinned; /* run on snakebench's core, and not on all allowed cores */

    bool unchecked; /* any answer will do, as the contender is known to give others */
    /* Limits on memory and time; 0 for none. */
    uint64_t bytes;
    double seconds;
    bool for_each_call; /* `seconds`, or an input's own limit, applies to each call */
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
    bool was_paused; /* snakebench was suspended meanwhile, so the time is void */
    enum fault fault;
    uint32_t input;   /* the first input without a right answer */
    const char *what; /* completes "NAME ...": "answered 3", "crashed (Aborted)" */
    const char *said; /* the stderr of a host that ended, or a complaint's details */
};

/* Asks the host to run a contender of its program. A fault goes into `outcome`, and stops the host
 * unless that is a runtime which still replies. This fails only if the question could not be asked.
 * A question without inputs checks that the program has the contender. */
bool host_ask(struct host *host, const struct contender *contender, struct question question,
              struct outcome *outcome, struct error *error);

void host_stop(struct host *host);

/* A clock for time budgets: the seconds that all hosts have used, as clock_charge counts them.
 * Starting a host counts as a few milliseconds, however long it takes. */
double host_clock(void);

#endif

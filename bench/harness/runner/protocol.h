/* The one protocol between snakebench and a host, which is a contender's program while it runs.
 * `verify` and every measurement speak it.
 *
 * A host is started with two descriptors as its last arguments: a socket, and a file in memory that
 * holds a struct exchange and then the inputs. snakebench fills in a request and sends one byte
 * over the socket. The host sends one back when it is done, and one when it has started.
 *
 * A host of machine code never calls a contender itself. For each request it forks a worker, so
 * that no request inherits a heap, a global or a rounding mode from another. */
#ifndef BENCH_HARNESS_RUNNER_PROTOCOL_H
#define BENCH_HARNESS_RUNNER_PROTOCOL_H

#include <stdint.h>

#include "bench/harness/runner/adapter.h"
#include "bench/harness/runner/events.h"

enum { EXCHANGE_MOST_INPUTS = 1 << 18, EXCHANGE_MOST_SLICES = 2048 };
enum { BATCH_MOST_INPUTS = SNAKEBENCH_SLOTS };
enum { EXCHANGE_NAME_SIZE = 256, EXCHANGE_COMPLAINT_SIZE = 4096, FUNCTION_NAME_SIZE = 16 };

enum { EXCHANGE_MOST_METRICS = 8, METRIC_NAME_SIZE = 64 };

/* A whole number of pages on any system, so that the inputs can be mapped read-only. */
enum { EXCHANGE_BYTES = 65 << 16 };

/* What a built-in variant answers when it has no memory. */
enum { ANSWER_NO_MEMORY = -2 };

/* Starts a complaint about something that the contender lacks. */
#define COMPLAINT_OF_LACK "needs "

/* Read once, at the start. */
struct host_setup {
    bool silent;    /* what the contenders print is discarded */
    bool sanitized; /* the program was built with AddressSanitizer */
};

enum operation {
    OPERATION_TIME,
    OPERATION_WEIGH, /* the heap */
    OPERATION_COUNT, /* under cachegrind; one batch */
    OPERATION_EVENTS /* the hardware's counters */
};

/* The inputs from `first` up to `measured` are run unmeasured. That is the warm-up, and all that
 * `verify` asks for. Those from `measured` up to `end` are measured. Inputs are copied and run
 * `batch` at a time, or one by one if that is 0. A runtime reads only these four fields. */
struct calls {
    uint32_t first, measured, end, batch;

    /* With more calls than inputs, the inputs are repeated. 0 means one call on each input. A
     * warm-up that has no inputs of its own uses the measured ones. */
    uint32_t warm_calls, measured_calls;
    uint32_t slice; /* the measured calls that are timed together; 0 for all of them */

    /* No batch starts after so many seconds, as clock_charge counts them; 0 for no limit. The
     * warm-up of a timing does not count. */
    double stop_after;
};

struct host_request {
    char problem[EXCHANGE_NAME_SIZE], name[EXCHANGE_NAME_SIZE];
    uint32_t operation;
    struct calls calls;
    uint32_t heap_offset;  /* bytes by which to move all that the contender allocates */
    int32_t core;          /* to run on; -1 for all that the host was started with */
    bool unchecked;        /* a wrong answer does not end the calls */
    bool skips_own_checks; /* see snakebench_skips_own_checks */
};

/* What the measured calls took together. A runtime tells only the seconds. */
struct usage {
    double seconds, cpu_seconds, prepare_seconds;
    double gross_seconds; /* with the copying of inputs and the checking of answers */
    int64_t calls, page_faults;
    int64_t faulting_calls; /* up to the end of the last batch that took a page fault */
    int64_t waits;          /* how often they slept, or waited for something */
};

struct metric {
    char name[METRIC_NAME_SIZE];
    double sum;
    uint32_t count; /* 0 if it is not in use */
};

struct host_reply {
    /* These five are kept up to date, so that snakebench can watch the work. */
    uint32_t answered;  /* the next input, and so the one that crashed or hung */
    uint32_t collected; /* the next input to get its entry in `answers` */
    uint32_t batches;
    int32_t worker;
    char function[FUNCTION_NAME_SIZE]; /* see snakebench_enter */

    bool unknown;   /* the program has no contender of this name */
    bool finished;  /* the worker came to its end, and no contender ended it */
    bool cut_short; /* by `stop_after` */
    bool parallel;  /* threads or processes were started */
    bool is_spent;  /* the host did not fork, so it must be restarted */
    struct usage usage;
    int64_t peak_bytes; /* -1 if the heap meter cannot see the program's allocator */
    int64_t allocations,
        set_up_bytes;      /* the meter's too: of all measured calls, and held by the set-up */
    double set_up_seconds; /* 0 without one */
    struct metric metrics[EXCHANGE_MOST_METRICS];
    uint64_t address;   /* of the contender's code */
    int32_t idle, busy; /* OPERATION_COUNT: forks from before and after the calls */
};

struct exchange {
    struct host_setup setup;
    struct host_request request;
    struct host_reply reply;
    double events[EVENT_KINDS];          /* the reply to OPERATION_EVENTS */
    double slices[EXCHANGE_MOST_SLICES]; /* and to OPERATION_TIME, in seconds */

    /* Why a host that replies gave no answer to an input: a line that completes "NAME ...", and
     * then any details, such as a traceback. */
    char complaint[EXCHANGE_COMPLAINT_SIZE];

    int32_t answers[EXCHANGE_MOST_INPUTS];
    int32_t sizes[EXCHANGE_MOST_INPUTS];
    uint64_t starts[EXCHANGE_MOST_INPUTS + 1]; /* in bytes, from the first input; then the end */
};

_Static_assert(sizeof(struct exchange) <= EXCHANGE_BYTES, "the inputs follow the exchange");

#endif

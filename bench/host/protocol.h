/* The one protocol between snakebench and a host: a process that has one module loaded, and runs it
 * on inputs when asked. `verify` and every measurement speak it.
 *
 * The two share a file in memory, which holds a struct exchange and then the inputs. The
 * parent fills in a request and sends one byte over a socket; the host sends one back when it is
 * done, and one when it has started. The host never learns the right answers. */
#ifndef BENCH_HOST_PROTOCOL_H
#define BENCH_HOST_PROTOCOL_H

#include <stddef.h>
#include <stdint.h>

#include "bench/host/events.h"

/* Followed by the module's path, and the descriptors of the socket and of the shared file. */
#define HOST_COMMAND "--host"

enum { EXCHANGE_MOST_INPUTS = 16384, BATCH_MOST_INPUTS = 256, EXCHANGE_NAME_SIZE = 256 };
enum { EXCHANGE_COMPLAINT_SIZE = 4096 };

/* A whole number of pages on any system, so that the inputs can be mapped read-only. */
enum { EXCHANGE_BYTES = 1 << 19 };

/* What a built-in variant answers when it has no memory. */
enum { ANSWER_NO_MEMORY = -2 };

/* Read once, at the start. */
struct host_setup {
    uint64_t stack_bytes; /* 0 for the usual stack */
    uint64_t heap_bytes;  /* to touch before the first call */
    uint64_t heap_offset; /* moves all that the contenders allocate */
    uint64_t silent;      /* 1 to discard what the contenders print */
};

enum operation {
    OPERATION_TIME,
    OPERATION_WEIGH, /* peak heap */
    OPERATION_COUNT, /* under cachegrind; one batch */
    OPERATION_EVENTS /* the hardware's counters */
};

/* Inputs from `first` up to `measured` are run one by one, unmeasured: that is the warm-up, and
 * all that `verify` asks for. The rest, up to `end`, are measured in batches. */
struct host_request {
    char problem[EXCHANGE_NAME_SIZE], name[EXCHANGE_NAME_SIZE];
    uint32_t operation;
    uint32_t first, measured, end;
    uint32_t batch;
    uint32_t rehearsals; /* further passes over the warm-up, which is then at most a batch */
};

struct host_reply {
    uint32_t answered; /* the next input; kept up to date, so that a crash or hang has a place */
    uint32_t unknown;  /* 1 if the module has no contender of this name */
    double seconds, prepare_seconds;
    int64_t peak_bytes;
    uint64_t address;   /* of the contender's code */
    int32_t idle, busy; /* OPERATION_COUNT: two forks, of which only the second runs */
};

struct exchange {
    struct host_setup setup;
    struct host_request request;
    struct host_reply reply;
    int32_t answers[EXCHANGE_MOST_INPUTS];
    int32_t sizes[EXCHANGE_MOST_INPUTS];
    uint64_t starts[EXCHANGE_MOST_INPUTS + 1]; /* in bytes, from the first input; then the end */
    double events[EVENT_KINDS];                /* the reply to OPERATION_EVENTS */
    /* Why a host that replies gave no answer to an input: a line that completes "NAME ...", and
     * then any details, such as a traceback. */
    char complaint[EXCHANGE_COMPLAINT_SIZE];
};

_Static_assert(sizeof(struct exchange) <= EXCHANGE_BYTES, "the inputs follow the exchange");

#endif

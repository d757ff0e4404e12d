/* How many calls the contenders make in a round, and how often those are replayed. This is chosen
 * from their paces, before the round is timed. */
#ifndef BENCH_HARNESS_MEASURE_SEQUENCE_H
#define BENCH_HARNESS_MEASURE_SEQUENCE_H

#include "bench/harness/support/arena.h"

#include <stdbool.h>
#include <stdint.h>

enum { SEQUENCE_MOST_REPLAYS = 5 };

/* A sequence has no more inputs than these allow, though always one. */
enum { SEQUENCE_MOST_BYTES = 64 << 20, SEQUENCE_MOST_INPUTS = 1 << 17 };
enum { SEQUENCE_MOST_WARM_INPUTS = 1 << 13 };

/* What is known of a contender on a workload. */
struct pace {
    double seconds; /* of a call, with its copying and checking; 0 until it is known */
    double period;  /* so many calls hold one of its slow ones, if it has any; 0 if all are alike */
    bool is_uneven; /* such calls were seen, and not merely left possible */
    bool starts_warm; /* its first call in a process took no longer than its second */

    const char *other_answer; /* how an earlier revision's answer differs from today's, or NULL */
    double start_seconds;     /* that it takes once in each process, as to set itself up */
    double settling_calls;    /* after so many, it has touched all the memory that it keeps */
};

struct paces {
    VECTOR_OF(struct pace);
};

/* What a round is to be fitted to. */
struct sequence_terms {
    double seconds;      /* of the whole round */
    double bytes;        /* of an input */
    double draw_seconds; /* of an input */
    uint32_t listed;     /* the inputs of a user's file, which are timed in whole passes; or 0 */
    uint32_t stretch;    /* makes it so many times as long as its time allows */
    bool fresh;          /* each replay needs inputs of its own */
};

struct sequence {
    uint32_t replays;
    uint32_t warm_inputs, inputs; /* of a replay */
    uint32_t calls;               /* that most contenders make */
    uint32_t batch, slice;        /* in calls */
    double phase;                 /* from 0 to 1: where in its period an uneven contender starts */

    /* What the shares follow from. */
    struct sequence_terms terms;
    double typical_seconds; /* of a call */
    double most_seconds;    /* of an even contender's timed calls in one replay */

    double seconds;       /* that the round is expected to take, drawing included */
    double extra_seconds; /* of those: what uneven or far slower contenders add to its time */
};

/* One contender's part in it. */
struct share {
    uint32_t replays, warm_calls, calls, slice;
};

/* All the paces are known. */
struct sequence sequence_choose(const struct paces *paces, struct sequence_terms terms);

struct share sequence_share(const struct sequence *sequence, struct pace pace);

/* How many inputs are copied at once, for calls that take this long; 0 if that is unknown. */
uint32_t sequence_batch(double bytes, double call_seconds);

#endif

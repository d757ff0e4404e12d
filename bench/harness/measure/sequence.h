/* A sequence is the calls that contenders make in one round. Its length and its number of replays
 * are chosen from the contenders' paces, before the round is timed. */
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
    double seconds;   /* of a call, with its copying and checking; 0 until it is known */
    double period;    /* the calls from one slow call to the next; 0 if all are alike */
    bool is_uneven;   /* slow calls were really seen, and are not just possible */
    bool starts_warm; /* its first call in a process took no longer than its second */

    const char *other_answer; /* how an earlier revision's answer differs from today's, or NULL */
    double start_seconds;     /* spent once in each process, as on setting up */
    double settling_calls;    /* the calls until it has touched all memory that it keeps */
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
    uint32_t stretch;    /* multiplies the length of the round */
    bool fresh;          /* each replay needs inputs of its own */
};

struct sequence {
    uint32_t replays;
    uint32_t warm_inputs, inputs; /* of a replay */
    uint32_t calls;               /* that most contenders make */
    uint32_t batch, slice;        /* in calls */
    double phase;                 /* from 0 to 1: where in its period an uneven contender starts */

    /* sequence_share computes each contender's share from these. */
    struct sequence_terms terms;
    double typical_seconds; /* of a call */
    double most_seconds;    /* of an even contender's timed calls in one replay */

    double seconds;       /* that the round is expected to take, drawing included */
    double extra_seconds; /* the part of that due to uneven or very slow contenders */
};

/* One contender's part of a sequence. */
struct share {
    uint32_t replays, warm_calls, calls, slice;
};

/* Every pace must have its `seconds` set. */
struct sequence sequence_choose(const struct paces *paces, struct sequence_terms terms);

struct share sequence_share(const struct sequence *sequence, struct pace pace);

/* How many inputs are copied at once. `call_seconds` is 0 if the time of a call is unknown. */
uint32_t sequence_batch(double bytes, double call_seconds);

#endif

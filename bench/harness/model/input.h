/* What a variant is called on. Only its problem's own code looks inside. */
#ifndef BENCH_HARNESS_MODEL_INPUT_H
#define BENCH_HARNESS_MODEL_INPUT_H

#include <stdint.h>

#include "bench/harness/support/arena.h"

struct input {
    int64_t size;    /* of its workload */
    uint64_t seed;   /* where it is known */
    double seconds;  /* that a call on it may take, if the problem says; else 0 */
    uint64_t memory; /* bytes that a call on it may take beyond the usual limit */
    void *bytes;
    size_t length;
    int32_t answer, yardstick_answer; /* what a host must give back for a variant, and for that */
};

struct inputs {
    VECTOR_OF(struct input);
};

#endif

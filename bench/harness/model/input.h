/* What a variant is called on. Only its problem's own code looks inside. */
#ifndef BENCH_HARNESS_MODEL_INPUT_H
#define BENCH_HARNESS_MODEL_INPUT_H

#include <stdint.h>

#include "bench/harness/support/arena.h"

struct input {
    int64_t size;    /* of its workload */
    uint64_t seed;   /* from which it was drawn, if that is known */
    double seconds;  /* the time limit of a call on it; 0 for the usual one */
    uint64_t memory; /* bytes that a call on it may take beyond the usual limit */
    void *bytes;
    size_t length;
    int32_t answer, yardstick_answer; /* expected from a variant, and from the yardstick */
};

struct inputs {
    VECTOR_OF(struct input);
};

#endif

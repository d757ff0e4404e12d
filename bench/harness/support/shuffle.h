#ifndef BENCH_HARNESS_SUPPORT_SHUFFLE_H
#define BENCH_HARNESS_SUPPORT_SHUFFLE_H

#include "common/random.h"

/* Puts the items of a vector, from index `first` on, in a new order. */
#define SHUFFLE(vector, first, random)                                                             \
    for (size_t left = (vector).count - (first); left > 1; left--) {                               \
        const size_t chosen = (first) + random_next(random) % left;                                \
        const __typeof__(*(vector).items) last = (vector).items[(first) + left - 1];               \
        (vector).items[(first) + left - 1] = (vector).items[chosen];                               \
        (vector).items[chosen] = last;                                                             \
    }

#endif

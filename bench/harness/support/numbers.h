#ifndef BENCH_HARNESS_SUPPORT_NUMBERS_H
#define BENCH_HARNESS_SUPPORT_NUMBERS_H

#include <stdint.h>

#include "bench/harness/support/arena.h"

struct numbers {
    VECTOR_OF(double);
};

static inline uint32_t least_of(uint32_t one, uint32_t other) {
    return one < other ? one : other;
}

static inline int numbers_compare(const void *left, const void *right) {
    const double one = *(const double *)left, other = *(const double *)right;
    return (one > other) - (one < other);
}

static inline void numbers_sort_distinct(struct numbers *numbers) {
    SORT(*numbers, numbers_compare);
    size_t kept = 0;
    FOR_EACH (number, *numbers)
        if (kept == 0 || *number - numbers->items[kept - 1] > 1e-9)
            numbers->items[kept++] = *number;
    numbers->count = kept;
}

#endif

/* How many boards a contender gets at a time. */
#ifndef BENCH_MEASURE_SLICE_H
#define BENCH_MEASURE_SLICE_H

#include <stdbool.h>
#include <stdint.h>

struct slice_shape {
    uint32_t batch; /* that are copied for it at once, and then timed */
    uint32_t timed; /* in a slice */
    uint32_t warm;  /* the most that it warms up on */
};

struct slice_shape slice_shape_of(int32_t size, uint32_t stretch);

/* How many boards a contender warms up on, given its seconds a solve, or 0 if they are unknown.
 * Another contender in its process may have left the heap warm. */
uint32_t slice_warm_up(struct slice_shape shape, double pace, bool heap_is_warm);

#endif

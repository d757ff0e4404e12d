/* How many inputs a contender gets at a time. */
#ifndef BENCH_MEASURE_SLICE_H
#define BENCH_MEASURE_SLICE_H

#include <stdbool.h>
#include <stdint.h>

#include "bench/contender/contender.h"
#include "bench/results/plan.h"

/* With the timer's cost taken off, noise could bring a tiny time to nothing. No call is faster. */
#define SLICE_LEAST_SECONDS 1e-9

struct slice_shape {
    uint32_t batch;   /* that are copied for it at once, and then timed */
    uint32_t timed;   /* in a slice */
    uint32_t warm;    /* the most that it warms up on */
    uint32_t stretch; /* as in struct plan */
    double bytes;     /* of one input */
};

/* With as many timed inputs as a slice may have. `call_seconds` is as in struct input_pool. */
struct slice_shape slice_shape_of(const struct workload *workload, double call_seconds,
                                  uint32_t stretch);

/* What one more input in each slice adds to a turn, given a contender's pace as below. */
double slice_cost(struct slice_shape shape, const struct contender *contender, double pace);

/* Cuts it to the batches that a turn has time for, given the sum of those costs. */
void slice_fit(struct slice_shape *shape, double seconds, double seconds_per_input);

struct warm_up {
    uint32_t inputs;
    uint32_t rehearsals; /* further passes over them, if they are over too soon */
};

/* `pace` is the contender's seconds a call, or 0 if they are unknown. Another contender in its
 * process may have left the heap warm. */
struct warm_up slice_warm_up(struct slice_shape shape, const struct contender *contender,
                             double pace, bool heap_is_warm);

/* How many of `offered` inputs it takes in a slice: all of them, unless it is a user's slow code.
 */
uint32_t slice_share(struct slice_shape shape, const struct contender *contender, uint32_t offered,
                     double pace);

/* Whether it is a solution so slow that a single call must do for a round.
 */
bool slice_fills_round(const struct contender *contender, const struct workload *workload,
                       double pace);

#endif

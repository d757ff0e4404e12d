/* Before a round times a workload, users' code runs on inputs of its pool, which are never timed.
 * That tells how slow it is, and lets a just-in-time compiler do its work. */
#ifndef BENCH_MEASURE_PACE_H
#define BENCH_MEASURE_PACE_H

#include "bench/measure/round.h"
#include "bench/measure/slice.h"

/* Gives each such contender a pace, or a stop. If any needed inputs, the buffer is left with the
 * pool's first `shape.warm`; else it is left empty. */
bool pace_learn(struct round *round, struct slice_shape shape, struct error *error);

#endif

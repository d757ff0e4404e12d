/* Before a round times a workload, guests solve boards of its pool, which are never timed. That
 * tells how slow a guest is, and lets a just-in-time compiler do its work. */
#ifndef BENCH_MEASURE_REHEARSAL_H
#define BENCH_MEASURE_REHEARSAL_H

#include "bench/measure/crew.h"
#include "bench/measure/slice.h"

/* Gives every guest a pace, or a stop. If any needed boards, the stage's deck is left with the
 * pool's first `shape.warm`; else it is left empty. */
bool rehearse(struct step_context *context, struct crew *crew, struct slice_shape shape,
              struct error *error);

#endif

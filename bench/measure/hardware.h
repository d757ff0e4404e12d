/* The pass that reads the CPU's own counters. */
#ifndef BENCH_MEASURE_HARDWARE_H
#define BENCH_MEASURE_HARDWARE_H

#include "bench/measure/step.h"

/* NULL if this machine has counters, or else why it has none. */
const char *hardware_missing(void);

/* Plans the pass for all that is counted, if the machine has counters. */
void hardware_plan(struct plan *plan);

step_function step_read_hardware;

#endif

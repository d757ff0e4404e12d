/* Takes the steps that a run still owes, and saves each as it ends. */
#ifndef BENCH_MEASURE_RUNNER_H
#define BENCH_MEASURE_RUNNER_H

#include <stdio.h>

#include "bench/measure/materials.h"
#include "bench/results/run.h"

/* Pins this process to one core. Progress goes to `log`. Leaves the run settled. */
bool runner_finish(struct run *run, const struct materials *materials, FILE *log,
                   struct error *error);

#endif

/* Takes the steps that a run still owes, and saves each as it ends. */
#ifndef BENCH_MEASURE_RUNNER_H
#define BENCH_MEASURE_RUNNER_H

#include <stdio.h>

#include "bench/contender/contender.h"
#include "bench/results/run.h"

/* `contenders` has one entry for each of run->variants. Progress goes to `log`. */
bool runner_finish(struct run *run, const struct contender *contenders, FILE *log,
                   struct error *error);

#endif

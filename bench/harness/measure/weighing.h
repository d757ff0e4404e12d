/* What is found out about a contender once for each workload, apart from its time: the memory that
 * its set-up holds, the allocations of a call, and the metrics that it reports. */
#ifndef BENCH_HARNESS_MEASURE_WEIGHING_H
#define BENCH_HARNESS_MEASURE_WEIGHING_H

#include "bench/harness/measure/step.h"
#include "bench/harness/store/run.h"

/* Fills in the step's `memory` and `metrics`, once the paces are known. All contenders get the same
 * inputs, so that their metrics can be compared. The inputs in the buffer stay as they are. */
step_function weighing_take;

/* Stores those rows, unless a run that was resumed has them already. */
bool weighing_save(struct run *run, const struct step *step, struct error *error);

#endif

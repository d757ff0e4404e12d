/* What follows when a contender drops out of a step. */
#ifndef BENCH_HARNESS_MEASURE_STOPS_H
#define BENCH_HARNESS_MEASURE_STOPS_H

#include "bench/harness/measure/progress.h"
#include "bench/harness/measure/step.h"
#include "bench/harness/store/run.h"

/* Stores and prints the stop of each contender that has one. A wrong contender is printed only if
 * the run `goes_on`, because otherwise the run's error names it. */
bool stops_save(struct run *run, const struct step *step, bool goes_on,
                const struct progress *progress, struct error *error);

/* Stores how an earlier revision's answers differ, once for each contender and workload. */
bool stops_save_other_answers(struct run *run, const struct step *step, struct error *error);

#endif

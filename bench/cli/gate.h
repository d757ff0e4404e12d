/* Measures the working tree's variants against a revision's, within a deadline. */
#ifndef BENCH_CLI_GATE_H
#define BENCH_CLI_GATE_H

#include "bench/analysis/gate.h"
#include "bench/plan/ab_plan.h"

/* `run` has its folder, and becomes the screening. `gate` has its threshold, and is left without
 * cases if nothing changed. A variant that is wrong, crashes or hangs fails this. */
bool gate_run(const struct ab_request *ab, const struct request *request, struct run *run,
              struct changes *changes, struct gate *gate, struct error *error);

#endif

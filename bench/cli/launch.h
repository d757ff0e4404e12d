/* What `bench` and `ab` do with a plan. */
#ifndef BENCH_CLI_LAUNCH_H
#define BENCH_CLI_LAUNCH_H

#include "bench/plan/inputs.h"
#include "bench/results/run.h"

/* For a run that has its folder's name and its plan: compiles and verifies the contenders, and only
 * then creates the folder. */
bool launch_run(struct run *run, const struct inputs *inputs, struct materials *materials,
                struct error *error);

#endif

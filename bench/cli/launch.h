/* What `bench` and `ab` do with a plan. */
#ifndef BENCH_CLI_LAUNCH_H
#define BENCH_CLI_LAUNCH_H

#include "bench/harness/measure/schedule.h"
#include "bench/harness/model/request.h"

/* Where a run that has no folder gets one. */
#define RUNS_FOLDER "results"

/* For a run that has its plan: compiles and verifies the contenders, and only
 * then creates the folder. Those of a class that fail are taken out of the plan. If none is left,
 * this fails, and the folder has the roster alone. */
bool launch_run(struct run *run, const struct request *request, enum on_wrong on_wrong,
                struct contenders *contenders, struct error *error);

void print_roster(const struct roster *roster);

#endif

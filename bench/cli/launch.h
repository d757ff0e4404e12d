/* What `bench` and `ab` do with a plan. */
#ifndef BENCH_CLI_LAUNCH_H
#define BENCH_CLI_LAUNCH_H

#include "bench/harness/measure/schedule.h"
#include "bench/harness/model/request.h"

/* Where a run that has no folder gets one. */
#define RUNS_FOLDER "results"

/* Compiles and verifies the contenders of the run's plan, and only then creates the folder. In a
 * class, failed solutions leave the plan. If none is left, this saves only the roster, and
 * fails. */
bool launch_run(struct run *run, const struct request *request, enum on_wrong on_wrong,
                struct contenders *contenders, struct error *error);

void print_roster(const struct roster *roster);

#endif

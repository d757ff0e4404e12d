/* Describes the program, tools and environment with which a run is measured, without any path. */
#ifndef BENCH_HARNESS_MEASURE_PROVENANCE_H
#define BENCH_HARNESS_MEASURE_PROVENANCE_H

#include "bench/harness/model/suite.h"
#include "bench/harness/store/run.h"

/* Runs the tools that the plan needs, to ask for their versions. */
struct provenance provenance_describe(const struct suite *suite, const struct plan *plan);

/* The settings of the environment that change what an allocator or a library of threads does, as
 * NAME=VALUE with spaces between; "" if there are none. */
const char *provenance_environment(void);

/* In tool_check.c: tries each measurement that needs an outside tool on a small input. If one
 * fails, the reason goes into provenance.skipped and to `log`. Fails if that leaves nothing to
 * measure. */
bool tools_check(struct run *run, const struct contenders *contenders, FILE *log,
                 struct error *error);

#endif

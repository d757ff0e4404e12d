/* Tries the measurements that need an outside tool on a small input, before anything is timed. */
#ifndef BENCH_HARNESS_MEASURE_TOOL_CHECK_H
#define BENCH_HARNESS_MEASURE_TOOL_CHECK_H

#include <stdio.h>

#include "bench/harness/contender/contender.h"
#include "bench/harness/store/run.h"

/* If a measurement cannot be taken, the reason goes into provenance.skipped and to `log`. Fails if
 * that leaves nothing to measure. */
bool tools_check(struct run *run, const struct contenders *contenders, FILE *log,
                 struct error *error);

#endif

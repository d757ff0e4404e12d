/* Several files as one workload, whose call is a call on each of them. */
#ifndef BENCH_HARNESS_ANALYSIS_TOTAL_H
#define BENCH_HARNESS_ANALYSIS_TOTAL_H

#include "bench/harness/analysis/selection.h"

/* Its results have their timings and the mean of each metric, but no estimates or ranks yet. A
 * variant that lacks a file, and a round that does, are left out. NULL unless the workloads are
 * several files. */
struct ranking *total_of(struct selection workloads);

#endif

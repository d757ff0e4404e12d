/* The verdict on the user's own solvers. */
#ifndef BENCH_REPORT_GUESTS_H
#define BENCH_REPORT_GUESTS_H

#include "bench/analysis/study.h"
#include "bench/report/page.h"

/* Returns false, and writes nothing, if the run has none. */
bool guests_put(const struct page *page, const struct study *study);

/* A table for each on every workload, unless they are many. */
void guests_put_workloads(const struct page *page, const struct problem_study *problem);

#endif

/* The report's verdict on the user's solutions. */
#ifndef BENCH_JUDGE_REPORT_H
#define BENCH_JUDGE_REPORT_H

#include "bench/harness/analysis/study.h"
#include "bench/harness/report/page.h"

/* Writes nothing if the run has none. */
void solutions_put(const struct page *page, const struct study *study);

/* A table for each on every workload, unless they are many. */
void solutions_put_workloads(const struct page *page, const struct problem_study *problem);

#endif

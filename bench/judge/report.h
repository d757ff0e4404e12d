/* The report's verdict on the user's solutions. */
#ifndef BENCH_JUDGE_REPORT_H
#define BENCH_JUDGE_REPORT_H

#include "bench/harness/analysis/study.h"
#include "bench/harness/report/page.h"

/* Writes nothing if the run has no solutions. */
void solutions_put(const struct page *page, const struct study *study);

/* Writes a table of all workloads for each solution, unless there are many solutions. */
void solutions_put_workloads(const struct page *page, const struct problem_study *problem);

#endif

/* Sentences generated from the data. None names a winner that its verdict does not support. */
#ifndef BENCH_HARNESS_REPORT_FINDINGS_H
#define BENCH_HARNESS_REPORT_FINDINGS_H

#include "bench/harness/analysis/answer.h"
#include "bench/harness/report/page.h"

/* A sentence on how `result` compares with `base`, which may be NULL. */
const char *finding_against(const struct ranking *ranking, const struct result *result,
                            const struct result *base);

/* Name the fastest variant: on one workload ("" if none is ranked), and over all workloads. */
const char *finding_fastest(const struct ranking *ranking);
struct statement finding_winner(const struct problem_study *problem);

void findings_put_interactions(const struct page *page, const struct ranking *ranking);

#endif

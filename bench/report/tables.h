/* The tables that the report and the terminal summary share. One without rows is not written. */
#ifndef BENCH_REPORT_TABLES_H
#define BENCH_REPORT_TABLES_H

#include "bench/analysis/study.h"
#include "bench/report/page.h"

void tables_put_ranking(const struct page *page, const struct ranking *ranking);

/* Time per unit, and what `prepare` costs, for the first `ranks` variants on each workload. */
void tables_put_times(const struct page *page, struct selection workloads, size_t ranks);

void tables_put_effects(const struct page *page, struct selection workloads);

void tables_put_process(const struct page *page, const struct ranking *ranking);
void tables_put_counts(const struct page *page, const struct ranking *ranking);

/* The counts of its headline, under a heading and a key. */
void tables_put_counts_section(const struct page *page, const struct problem_study *problem);

#endif

/* What the report says of a user's problem, and of no other. */
#ifndef BENCH_HARNESS_USER_PROBLEM_REPORT_H
#define BENCH_HARNESS_USER_PROBLEM_REPORT_H

#include "bench/harness/report/sections.h"

extern const struct report_hooks user_problem_report;

/* In report_times.c. The second writes the table only if it adds to the answer's own. */
void times_put(const struct page *page, struct selection workloads, bool in_full);
void times_put_if_telling(const struct page *page, const struct selection *workloads);

/* In report_metrics.c: the names of all metrics, a table for each, and a figure for each. */
struct names metrics_of(struct selection workloads);
void metrics_put_tables(const struct page *page, struct selection columns);
void metrics_put_figures(const struct page *page, const struct ranking *headline,
                         struct plotter *plotter);

#endif

/* What `snakebench ab` prints. */
#ifndef BENCH_HARNESS_REPORT_AB_H
#define BENCH_HARNESS_REPORT_AB_H

#include "bench/harness/analysis/gate.h"
#include "bench/harness/plan/ab_plan.h"
#include "bench/harness/report/page.h"
#include "bench/harness/report/report.h"

/* For two sides. With `csv` the page gets the table alone. It fails with ERROR_FAILED on a slowdown
 * beyond the threshold, or if the new side stops. */
bool report_print_ab(const struct page *page, const struct run *run,
                     const struct comparison_options *options, struct error *error);

/* The same against a revision. It also fails if the time ran out before anything was judged, or
 * before a sure suspect was. */
bool report_print_gate(const struct page *page, const struct gate *gate,
                       const struct changes *changes, const struct comparison_options *options,
                       struct error *error);

/* The rest is what those two share. */

/* Completes "NEW is ...": "2.1% slower than OLD (1.5% to 2.7%)". */
const char *ab_describe_gap(struct estimate speedup, const char *old);

/* Which turns the figures rest on, and what the run noticed. */
const char *ab_describe_conditions(const struct run *run);

/* The variants that are the `same` bytes on both sides get a speed-up of exactly 1. */
void ab_put_csv(FILE *stream, const struct comparison *overall, const struct variant_codes *same,
                bool stopped);

#endif

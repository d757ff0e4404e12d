/* The sections of the report. The terminal shows some of them too. */
#ifndef BENCH_HARNESS_REPORT_SECTIONS_H
#define BENCH_HARNESS_REPORT_SECTIONS_H

#include "bench/harness/analysis/answer.h"
#include "bench/harness/analysis/sides.h"
#include "bench/harness/report/gnuplot.h"
#include "bench/harness/report/page.h"

/* In losses.c: where an answer's level is slower. It completes "slower ...", or is "". */
const char *losses_describe(const struct answer *answer, const struct study *study);

/* In tables.c: tables for both the report and the terminal. An empty table is not written. */

void tables_put_effects(const struct page *page, const struct study *study,
                        struct selection workloads);

void tables_put_process(const struct page *page, const struct ranking *ranking);
void tables_put_counts(const struct page *page, const struct ranking *ranking);

/* Writes the counts of the problem's headline workload, with a heading and an explanation. */
void tables_put_counts_section(const struct page *page, const struct problem_study *problem);

/* In conditions.c: adds notes on where times are means and why, where page faults explain a
 * difference, and where all inputs were the same. */
void conditions_add(const struct study *study, struct statements *list);

/* In method.c: where the run was measured, and how. */
void method_put(const struct page *page, const struct study *study);

/* In notices.c: what a reader must know before trusting the numbers. A warning is that the run is
 * partial, skipped a measurement, has too few rounds, may have seen one layout, or lacks the
 * baseline or was noisy on a workload that is shown. A limit is what the plan left out, or a
 * workload that was not timed or is not typical. */
struct statements notices_of_warnings(const struct study *study);
struct statements notices_of_limits(const struct study *study);

/* The warnings, and the conditions of the families that the answer shows, or of all. */
struct statements notices_of_answer(const struct sides *builds, bool on_all_families);

/* In sides.c: the builds of one run, or several runs, side by side. */

/* A side's build; for a run, also its name and CPU. */
const char *sides_label(const struct sides *sides, size_t side);

/* Which findings hold on every side, and which do not. */
void sides_put_findings(const struct page *page, const struct sides *sides);

/* The findings, a figure and a table. */
void sides_put(const struct page *page, const struct sides *sides, struct plotter *plotter);

/* For builds: how fast each one's code is against the first's. `all` has a row for every variant.
 */
void sides_put_speeds(const struct page *page, const struct sides *sides, bool all);

/* How runs differ in machine, compiler and plan, and what each must warn of. */
void differences_put(const struct page *page, const struct sides *runs);
void differences_put_warnings(const struct page *page, const struct sides *runs);

/* In exports.c: the derived CSV files, whose columns docs/statistics.md lists. exports_write writes
 * summary.csv, effects.csv and growth.csv, and also sides.csv if the run has several builds. */
bool exports_write(const struct sides *builds, const char *folder, struct error *error);
bool exports_write_sides(const struct sides *sides, const char *folder, struct error *error);

#endif

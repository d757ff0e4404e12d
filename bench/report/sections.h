/* The sections of the report. The terminal shows some of them too. */
#ifndef BENCH_REPORT_SECTIONS_H
#define BENCH_REPORT_SECTIONS_H

#include "bench/analysis/answer.h"
#include "bench/analysis/sides.h"
#include "bench/report/gnuplot.h"
#include "bench/report/page.h"

/* Of the answer to a user's problem, in the terminal. */
enum detail { DETAIL_TERSE, DETAIL_NONE, DETAIL_BRIEF, DETAIL_ALL };

/* In overview.c: a user's problem, for the report and for the terminal. */
void overview_put(const struct page *page, const struct sides *builds, struct plotter *plotter);
void overview_print(const struct page *page, const struct sides *builds, enum detail detail);

/* In answers.c: which choice matters, in the report or in the terminal. The second keeps to so many
 * lines if it can. Both write nothing, and it returns false, if the run timed no choice. */
void answers_put(const struct page *page, const struct study *study, struct plotter *plotter);
bool answers_print(FILE *stream, const struct study *study, size_t lines);

/* In losses.c: where an answer's level is slower, or "". The first completes "slower ...", and
 * covers the other builds too. The second is a few words for a table, and can put them as the other
 * level's wins. */
const char *losses_describe(const struct answer *answer, const struct sides *builds);
const char *losses_describe_briefly(const struct answer *answer, bool as_wins);

/* In tables.c: those that the report and the terminal share. One without rows is not written. */
void tables_put_ranking(const struct page *page, const struct ranking *ranking);

/* Time per unit, and what `prepare` costs, for the first `ranks` variants on each workload. */
void tables_put_times(const struct page *page, struct selection workloads, size_t ranks);

void tables_put_effects(const struct page *page, struct selection workloads);

void tables_put_process(const struct page *page, const struct ranking *ranking);
void tables_put_counts(const struct page *page, const struct ranking *ranking);

/* The counts of its headline, under a heading and a key. */
void tables_put_counts_section(const struct page *page, const struct problem_study *problem);

/* In conditions.c: what lies behind some of the figures. It says where they are means and why,
 * where page faults explain a difference, and where all inputs were the same. */
void conditions_add(const struct study *study, struct statements *list);

/* In method.c: where the run was measured, and how. */
void method_put(const struct page *page, const struct study *study);

/* In notices.c: what a reader must know before trusting the numbers. A warning is that the run is
 * partial, skipped a measurement, has too few rounds, may have seen one layout, or lacks the
 * baseline or was noisy on a workload that is shown. A limit is what the plan left out, or a
 * workload that was not timed or is not typical. */
struct statements notices_of_warnings(const struct study *study);
struct statements notices_of_limits(const struct study *study);

/* In sides.c: the builds of one run, or several runs, side by side. */

/* A side's build; for a run, also its name and CPU. */
const char *sides_label(const struct sides *sides, size_t side);

/* Which findings hold on every side, and which do not. */
void sides_put_findings(const struct page *page, const struct sides *sides, bool with_effects);

/* The findings, a figure and a table. */
void sides_put(const struct page *page, const struct sides *sides, struct plotter *plotter);

/* For builds: how fast each one's code is against the first's. `all` has a row for every variant.
 */
void sides_put_speeds(const struct page *page, const struct sides *sides, bool all);

/* How runs differ in machine, compiler and plan, and what each must warn of. */
void differences_put(const struct page *page, const struct sides *runs);
void differences_put_warnings(const struct page *page, const struct sides *runs);

#endif

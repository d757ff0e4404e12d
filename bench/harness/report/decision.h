/* What `ab`, `ab --ref` and `compare` print. All that a reader needs is in the last lines. */
#ifndef BENCH_HARNESS_REPORT_DECISION_H
#define BENCH_HARNESS_REPORT_DECISION_H

#include "bench/harness/analysis/decision.h"
#include "bench/harness/report/page.h"

/* Writes the table. For a pair of variants, a summary sentence comes first. */
void decision_put_table(const struct page *page, const struct decision *decision);

/* The warnings, and what was found where. */
void decision_put_findings(const struct page *page, const struct decision *decision);

/* Writes the last line if the decision passes. Otherwise fails with that line as ERROR_FAILED. */
bool decision_conclude(const struct page *page, const struct decision *decision,
                       struct error *error);

/* Adds what a reader must know of a run's figures to the warnings. */
void decision_add_conditions(struct decision *decision, const struct run *run);

/* In decision_csv.c: the table as `ab` and as `compare` give it. */
void decision_put_csv_of_ab(FILE *stream, const struct decision *decision);
void decision_put_csv_of_compare(FILE *stream, const struct decision *decision);

/* In compare.c. Fills in a decision that has its threshold, for the named variants or else for all.
 * It fails with ERROR_INPUT if the runs have nothing in common. */
bool compare_runs(const struct run runs[2], const struct names *variants, struct decision *decision,
                  struct error *error);

/* How the two runs differ, and what each must warn of. */
void compare_put_differences(const struct page *page, const struct run runs[2]);

#endif

/* What is derived from runs, for people to read. */
#ifndef BENCH_REPORT_REPORT_H
#define BENCH_REPORT_REPORT_H

#include <stdio.h>

#include "bench/results/run.h"

/* Writes the figures, summary.csv, effects.csv, growth.csv, report.md and report.html into
 * `folder`. */
bool report_write(const struct run *run, const char *folder, struct error *error);

/* The ranked table and the four effects, for a terminal. */
void report_print_summary(FILE *stream, const struct run *run);

/* Prints what changed. Fails with ERROR_FAILED on a slowdown beyond the threshold, and with
 * ERROR_INPUT if the runs have nothing to compare. */
bool report_print_comparison(FILE *stream, const struct run *old_run, const struct run *new_run,
                             double threshold_percent, struct error *error);

#endif

#ifndef BENCH_HARNESS_REPORT_REPORT_H
#define BENCH_HARNESS_REPORT_REPORT_H

#include <stdio.h>

#include "bench/harness/report/gnuplot.h"
#include "bench/harness/store/run.h"
#include "bench/harness/support/names.h"

/* Writes the figures, the derived CSV files, report.md and report.html into
 * `folder`. */
bool report_write(const struct run *run, struct formats formats, const char *folder,
                  struct error *error);

/* Prints a run's summary, which ends with the answer. Without a report, it has rankings too. */
void report_print_summary(FILE *stream, const struct run *run, bool has_report);

/* Sets the runs side by side: a figure, sides.csv, report.md and report.html. `names` are what to
 * call them. */
bool report_write_several(const struct run *runs, const struct names *names, struct formats formats,
                          const char *folder, struct error *error);

#endif

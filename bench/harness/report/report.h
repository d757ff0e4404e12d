/* What is derived from runs, for people to read. */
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

/* Ends with the answer. Rankings come before it, unless a report has them. */
void report_print_summary(FILE *stream, const struct run *run, bool has_report);

/* Sets the runs side by side: a figure, sides.csv, report.md and report.html. `names` are what to
 * call them. */
bool report_write_several(const struct run *runs, const struct names *names, struct formats formats,
                          const char *folder, struct error *error);

struct comparison_options {
    double threshold_percent;
    bool csv;
    bool strict;           /* any one workload can fail it, and so can having nothing to judge */
    struct names variants; /* for `compare` to judge; none for all */
    const char *sides[2];  /* what `ab` calls the old and the new side */
};

/* Prints what changed. It fails with ERROR_FAILED on a slowdown beyond the threshold or a new stop,
 * and with ERROR_INPUT if the runs have nothing in common. */
bool report_print_comparison(FILE *stream, const struct run *old_run, const struct run *new_run,
                             const struct comparison_options *options, struct error *error);

#endif

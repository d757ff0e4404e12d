/* What `ab` prints. */
#ifndef BENCH_REPORT_VERDICT_H
#define BENCH_REPORT_VERDICT_H

#include <stdio.h>

#include "bench/results/run.h"

struct verdict_options {
    const char *sides[2]; /* what to call the old and the new side */
    double threshold_percent;
    bool csv;
};

/* For a run that match_plan made. Fails with ERROR_FAILED if the new side stops, or is resolved to
 * be slower beyond the threshold. */
bool verdict_print(FILE *stream, const struct run *run, const struct verdict_options *options,
                   struct error *error);

#endif

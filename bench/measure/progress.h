/* Shows how far a run has come and how long is left: one line that is redrawn on a terminal, and a
 * line every few seconds elsewhere. */
#ifndef BENCH_MEASURE_PROGRESS_H
#define BENCH_MEASURE_PROGRESS_H

#include <stdio.h>

#include "bench/results/run.h"

struct progress {
    FILE *stream;
    bool terminal;
    double started, last_shown;
    double cost_spent;
};

struct progress progress_start(FILE *stream);

/* `steps` starts with the one that is about to be taken. */
void progress_show(struct progress *progress, const struct run *run, const struct run_step *steps,
                   size_t count);
void progress_note(const struct progress *progress, const char *text);
void progress_end(const struct progress *progress);

#endif

/* Shows how far a run has come and how long is left: one line that is redrawn on a terminal, and a
 * line every few seconds elsewhere. */
#ifndef BENCH_HARNESS_MEASURE_PROGRESS_H
#define BENCH_HARNESS_MEASURE_PROGRESS_H

#include <stdio.h>

#include "bench/harness/model/plan.h"

struct progress {
    FILE *stream;
    bool terminal;
    const struct plan *plan;
    const struct plan_steps *steps;
    double started, last_shown;
    double cost_spent; /* of the work that has begun, in the guessed seconds of progress.c */
};

struct progress progress_start(FILE *stream, const struct plan *plan,
                               const struct plan_steps *steps);

/* Call this before doing `share`, from 0 to 1, of a step's work. */
void progress_show(struct progress *progress, const struct plan_step *step, double share);
void progress_note(const struct progress *progress, const char *text);
void progress_end(const struct progress *progress);

#endif

/* The lines of the solvers' source that a comment of the form CHOICE=LEVEL marks. */
#ifndef BENCH_REPORT_EXCERPT_H
#define BENCH_REPORT_EXCERPT_H

#include "bench/results/plan.h"
#include "bench/support/names.h"

struct excerpt {
    struct names files; /* from the project's root */
    struct names lines; /* none if nothing is marked */
};

/* From the puzzle's own folder, and from the files that all puzzles share. */
bool excerpt_of(const struct plan_factor *factor, size_t level, struct excerpt *excerpt,
                struct error *error);

#endif

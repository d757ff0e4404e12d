/* The parts of the puzzles' report hooks, which report.c gathers. */
#ifndef BENCH_PUZZLE_REPORT_H
#define BENCH_PUZZLE_REPORT_H

#include "bench/report/sections.h"

/* In picture.c: a small board of each family in the run, with its best path. This comes from the
 * program, not from the run, so a family that the program does not know is left out. */
void picture_put(const struct chapter *chapter);

/* In report_density.c: every sweep with its figure, or the headline's as a table. */
void density_put(const struct chapter *chapter);
void density_put_table(const struct chapter *chapter);

/* In report_excerpt.c: the lines that a comment of the form CHOICE=LEVEL marks, in the puzzle's own
 * folder and in the files that all puzzles share. */
bool excerpt_of(const struct plan_factor *factor, size_t level, struct excerpt *excerpt,
                struct error *error);

#endif

/* What a puzzle and its boards look like. This comes from the program, not from the run, so a
 * puzzle or a family that the program does not know is left out. */
#ifndef BENCH_REPORT_PORTRAIT_H
#define BENCH_REPORT_PORTRAIT_H

#include "bench/analysis/study.h"
#include "bench/report/gnuplot.h"
#include "bench/report/page.h"

/* A sentence for each puzzle. */
void portrait_put_summaries(const struct page *page, const struct study *study);

/* A small board of each family in the run, with its best path. */
void portrait_put(const struct page *page, const struct problem_study *study,
                  struct plotter *plotter);

#endif

/* One problem's part of the report. */
#ifndef BENCH_REPORT_CHAPTER_H
#define BENCH_REPORT_CHAPTER_H

#include "bench/analysis/study.h"
#include "bench/report/gnuplot.h"
#include "bench/report/page.h"

void chapter_put(const struct page *page, const struct study *study,
                 const struct problem_study *problem, struct plotter *plotter);

#endif

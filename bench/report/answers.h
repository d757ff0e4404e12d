/* The first screen: which choice matters. */
#ifndef BENCH_REPORT_ANSWERS_H
#define BENCH_REPORT_ANSWERS_H

#include "bench/analysis/study.h"
#include "bench/report/gnuplot.h"
#include "bench/report/page.h"

/* It is about the first build, and says what the others reverse. Without a plotter there is no
 * figure. A terse one is for a small screen. Returns false, and writes nothing, if the run timed no
 * choice. */
bool answers_put(const struct page *page, const struct studies *builds, struct plotter *plotter,
                 bool terse);

#endif

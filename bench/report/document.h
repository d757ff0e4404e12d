/* The report's text, as Markdown. */
#ifndef BENCH_REPORT_DOCUMENT_H
#define BENCH_REPORT_DOCUMENT_H

#include "bench/report/sides.h"

/* Draws the figures that it refers to; the text is only whole if the plotter is still `ok`. */
const char *document_of(const struct studies *builds, struct plotter *plotter);

/* The same for several runs. */
const char *document_of_runs(const struct sides *runs, const struct contrasts *contrasts,
                             struct plotter *plotter);

#endif

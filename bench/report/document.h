/* The report's text, as Markdown. */
#ifndef BENCH_REPORT_DOCUMENT_H
#define BENCH_REPORT_DOCUMENT_H

#include "bench/analysis/study.h"
#include "bench/report/gnuplot.h"

/* Draws the figures that it refers to; the text is only whole if the gallery is still `ok`. */
const char *document_of(const struct study *study, struct gallery *gallery);

#endif

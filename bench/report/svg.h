/* gnuplot's SVG, without its empty groups and the attributes that say what holds anyway. That
 * takes a third off a report. */
#ifndef BENCH_REPORT_SVG_H
#define BENCH_REPORT_SVG_H

#include "solvers/error.h"

bool svg_compact(const char *path, struct error *error);

#endif

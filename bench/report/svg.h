/* gnuplot's SVG, without its empty groups and the attributes that say what holds anyway. A
 * report holds each figure twice. */
#ifndef BENCH_REPORT_SVG_H
#define BENCH_REPORT_SVG_H

#include "solvers/error.h"

bool svg_compact(const char *path, struct error *error);

#endif

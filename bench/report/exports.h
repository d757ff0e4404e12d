/* The derived CSV files. docs/statistics.md lists their columns. */
#ifndef BENCH_REPORT_EXPORTS_H
#define BENCH_REPORT_EXPORTS_H

#include "bench/analysis/study.h"

/* Writes summary.csv, effects.csv and growth.csv. */
bool exports_write(const struct studies *studies, const char *folder, struct error *error);

#endif

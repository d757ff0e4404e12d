/* The derived CSV files. docs/statistics.md lists their columns. */
#ifndef BENCH_HARNESS_REPORT_EXPORTS_H
#define BENCH_HARNESS_REPORT_EXPORTS_H

#include "bench/harness/analysis/sides.h"

/* Writes summary.csv, effects.csv and growth.csv, and with several builds sides.csv. */
bool exports_write(const struct sides *builds, const char *folder, struct error *error);

/* Writes sides.csv alone. */
bool exports_write_sides(const struct sides *sides, const char *folder, struct error *error);

#endif

/* The derived CSV files. docs/statistics.md lists their columns. */
#ifndef BENCH_REPORT_EXPORTS_H
#define BENCH_REPORT_EXPORTS_H

#include "bench/analysis/sides.h"

/* Writes summary.csv, effects.csv, growth.csv and turns.csv. */
bool exports_write(const struct studies *studies, const char *folder, struct error *error);

/* Writes sides.csv. */
bool exports_write_sides(const struct sides *sides, const char *folder, struct error *error);

/* Removes the sides.csv of an earlier report. A file with another header is the user's. */
bool exports_remove_sides(const char *folder, struct error *error);

#endif

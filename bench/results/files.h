/* What the files of this folder share. */
#ifndef BENCH_RESULTS_FILES_H
#define BENCH_RESULTS_FILES_H

#include "bench/results/run.h"

int row_key_compare(const void *left, const void *right);

bool run_load_plan(struct run *run, struct error *error);
bool run_load_tables(struct run *run, struct error *error);

#endif

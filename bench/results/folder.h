/* One writer for each run's folder, and no run written over another. */
#ifndef BENCH_RESULTS_FOLDER_H
#define BENCH_RESULTS_FOLDER_H

#include "solvers/error.h"

/* Fails if the folder exists and holds anything. */
bool run_folder_check_unused(const char *folder, struct error *error);

/* Locks an existing folder until this process ends, however it ends. */
bool run_folder_lock(const char *folder, struct error *error);

#endif

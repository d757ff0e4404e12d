/* Makes sure that a run's folder has only one writer, and that no run overwrites another. */
#ifndef BENCH_HARNESS_STORE_FOLDER_H
#define BENCH_HARNESS_STORE_FOLDER_H

#include "common/error.h"

/* Fails if the folder exists and holds anything, or if it could not be written. */
bool run_folder_check_unused(const char *folder, struct error *error);

/* Creates a folder in `parent` that is named after the time, and that no other run gets. NULL on
 * failure. */
const char *run_folder_create(const char *parent, struct error *error);

/* Fails unless the folder, or its nearest existing parent, can be written to. */
bool run_folder_check_writable(const char *folder, struct error *error);

/* Locks an existing folder until this process ends, however it ends. */
bool run_folder_lock(const char *folder, struct error *error);

#endif

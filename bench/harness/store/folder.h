/* One writer for each run's folder, and no run written over another. */
#ifndef BENCH_HARNESS_STORE_FOLDER_H
#define BENCH_HARNESS_STORE_FOLDER_H

#include "common/error.h"

/* Fails if the folder exists and holds anything, or if it could not be written. */
bool run_folder_check_unused(const char *folder, struct error *error);

/* Creates a folder in `parent` that is named after the time, and that no other run gets. NULL on
 * failure. */
const char *run_folder_create(const char *parent, struct error *error);

/* Fails if nothing could be put in the folder, once it is created. */
bool run_folder_check_writable(const char *folder, struct error *error);

/* Locks an existing folder until this process ends, however it ends. */
bool run_folder_lock(const char *folder, struct error *error);

#endif

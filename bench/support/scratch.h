#ifndef BENCH_SUPPORT_SCRATCH_H
#define BENCH_SUPPORT_SCRATCH_H

#include "solvers/error.h"

/* An absolute path to a private folder that is removed when the program exits, or NULL. */
const char *folder_scratch(struct error *error);

#endif

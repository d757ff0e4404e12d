/* Paths. Those that these functions return live in the arena. */
#ifndef BENCH_SUPPORT_PATH_H
#define BENCH_SUPPORT_PATH_H

#include "solvers/error.h"

const char *path_join(const char *folder, const char *name);
const char *path_name(const char *path); /* the last part, even before a final slash */
const char *path_stem(const char *path); /* the same without its extension */

/* Absolute and without links; NULL if nothing is there. */
const char *path_resolve(const char *path, struct error *error);

/* The absolute path of this program, and of a file that is installed with it, such as
 * "plots/ranking.gp". NULL if it is not there. */
const char *path_of_program(struct error *error);
const char *path_of_data(const char *name, struct error *error);

#endif

/* The built-in variants as a module. Each function gives NULL on failure. */
#ifndef BENCH_CONTENDER_VARIANTS_H
#define BENCH_CONTENDER_VARIANTS_H

#include "bench/contender/toolchain.h"

/* As they were compiled with this program. */
const struct module *variants_built_in(struct error *error);

/* Compiled from the sources that are installed with this program, or from those of a git commit if
 * that is not NULL. The result is kept in the user's cache, and used again. */
const struct module *variants_compile(const struct toolchain *toolchain, const char *commit,
                                      struct error *error);

/* The commit that a revision names, in the checkout that this program was built in. */
const char *variants_find_commit(const char *revision, struct error *error);

#endif

/* Compiling a user's problem: its file, what --link names, and adapters/problem.c. */
#ifndef BENCH_USER_PROBLEM_SOURCES_H
#define BENCH_USER_PROBLEM_SOURCES_H

#include "bench/contender/toolchain.h"

/* Reads the file, and as its headers all else of the user's that the module is made from. */
bool sources_read(struct user_file *file, const struct toolchain *toolchain, struct error *error);

/* As they are, or as a commit of the repository that holds the file has them. With no `layouts`
 * the module is for checking alone. NULL on failure. */
struct module *sources_compile(const struct user_file *file, const struct toolchain *toolchain,
                               const char *commit, uint32_t layouts, struct error *error);

#endif

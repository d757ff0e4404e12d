/* A problem from a user's file, written against <snakebench/problem.h>. */
#ifndef BENCH_HARNESS_USER_PROBLEM_SUITE_H
#define BENCH_HARNESS_USER_PROBLEM_SUITE_H

#include "bench/harness/contender/toolchain.h"
#include "bench/harness/model/suite.h"

/* Compiles a file that has its path, includes and link words, and checks what it declares. The
 * variants that do not run here are named on `log`. `name` is for a problem that declares none.
 * NULL on failure. */
const struct suite *user_suite(const struct user_file *file, const char *name,
                               const struct toolchain *toolchain, FILE *log, struct error *error);

#endif

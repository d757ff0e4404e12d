/* A problem from a user's file, written against <snakebench/problem.h>. */
#ifndef BENCH_HARNESS_USER_PROBLEM_SUITE_H
#define BENCH_HARNESS_USER_PROBLEM_SUITE_H

#include "bench/harness/contender/toolchain.h"
#include "bench/harness/model/suite.h"

struct user_request {
    struct user_file file;          /* with its path, includes and link words */
    const char *name;               /* for a problem that declares none */
    struct names input_paths;       /* the values of --input */
    struct problem_families inputs; /* the files that those name */
};

/* Compiles the file, and checks what it declares. The variants that do not run here are named on
 * `log`. NULL on failure. */
const struct suite *user_suite(const struct user_request *request,
                               const struct toolchain *toolchain, FILE *log, struct error *error);

/* In files.c. Each adds a family for each file: of these paths, or of a stored plan. The first
 * names the empty ones on `log`, and leaves them out. The second fails if one has changed. */
bool files_find(const struct names *paths, struct problem_families *files, FILE *log,
                struct error *error);
bool files_recall(const struct plan *plan, struct problem_families *files, struct error *error);

#endif

/* The builds of a plan. */
#ifndef BENCH_HARNESS_PLAN_BUILDS_H
#define BENCH_HARNESS_PLAN_BUILDS_H

#include "bench/harness/contender/toolchain.h"
#include "bench/harness/model/request.h"

/* Adds those that the user named, or else the profile's. Says on `log` what it leaves out. */
bool builds_add(const struct request *request, struct plan *plan, FILE *log, struct error *error);

/* With the program's own compiler and flags. */
struct plan_build build_of_program(const char *name, const struct tree *tree);

/* Fails if the compiler is no longer the one that the plan was made with. */
bool build_toolchain(const struct plan_build *build, struct toolchain *toolchain,
                     struct error *error);

/* That of the first build of today's sources. */
bool plan_toolchain(const struct plan *plan, struct toolchain *toolchain, struct error *error);

#endif

#ifndef BENCH_HARNESS_PLAN_BUILDS_H
#define BENCH_HARNESS_PLAN_BUILDS_H

#include "bench/harness/contender/toolchain.h"
#include "bench/harness/model/request.h"

/* Adds the builds that the user named, or else the profile's. Any left out are named on `log`. */
bool builds_add(const struct request *request, struct plan *plan, FILE *log, struct error *error);

/* Returns a build with the compiler and flags that built snakebench. */
struct plan_build build_of_program(const char *name, const struct tree *tree);

/* Fails if the compiler is no longer the one that the plan was made with. */
bool build_toolchain(const struct plan_build *build, struct toolchain *toolchain,
                     struct error *error);

/* Gives the toolchain of the first build that is not an earlier revision. */
bool plan_toolchain(const struct plan *plan, struct toolchain *toolchain, struct error *error);

#endif

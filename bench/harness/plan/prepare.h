#ifndef BENCH_HARNESS_PLAN_PREPARE_H
#define BENCH_HARNESS_PLAN_PREPARE_H

#include "bench/harness/contender/contender.h"
#include "bench/harness/model/suite.h"

/* Compiles the builds and the user's solutions, and gives the contenders by plan_entry_index.
 * Refuses a plan that cannot fit in memory. */
bool plan_prepare(const struct suite *suite, const struct plan *plan, struct contenders *contenders,
                  FILE *log, struct error *error);

#endif

/* From a plan to what it takes to carry it out. */
#ifndef BENCH_PLAN_PREPARE_H
#define BENCH_PLAN_PREPARE_H

#include "bench/plan/inputs.h"

/* Compiles the builds and the user's solutions. Refuses a plan that cannot fit in memory. */
bool plan_prepare(const struct plan *plan, const struct inputs *inputs, struct materials *materials,
                  FILE *log, struct error *error);

#endif

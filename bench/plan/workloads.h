/* Which boards a plan has, and which variants each kind of measurement gets on them. */
#ifndef BENCH_PLAN_WORKLOADS_H
#define BENCH_PLAN_WORKLOADS_H

#include "bench/plan/inputs.h"

/* Adds the puzzle's workloads to a plan that has its builds and variants. It may add none. */
bool workloads_add(const struct request *request, const struct inputs *inputs,
                   const struct puzzle *puzzle, struct plan *plan, struct error *error);

#endif

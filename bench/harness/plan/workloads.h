/* Which workloads a plan has, and which variants each kind of measurement gets on them. */
#ifndef BENCH_HARNESS_PLAN_WORKLOADS_H
#define BENCH_HARNESS_PLAN_WORKLOADS_H

#include "bench/harness/model/request.h"

/* Adds the problem's workloads, if any, to a plan that has its builds, files and variants. */
bool workloads_add(const struct request *request, const struct problem *problem, struct plan *plan,
                   struct error *error);

#endif

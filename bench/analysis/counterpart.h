/* The same thing in another run or build. Each function gives NULL if there is none. */
#ifndef BENCH_ANALYSIS_COUNTERPART_H
#define BENCH_ANALYSIS_COUNTERPART_H

#include "bench/analysis/study.h"

/* `workload` is one of `run`'s. A user's files must hold the same inputs, not only share a name. */
const struct ranking *counterpart_workload(const struct study *study, const struct run *run,
                                           const struct workload *workload);

const struct plan_variant *counterpart_variant(const struct plan *plan,
                                               const struct plan_variant *variant);
const struct plan_factor *counterpart_factor(const struct plan *plan,
                                             const struct plan_factor *factor);

#endif

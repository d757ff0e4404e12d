/* What a call costs per unit of work, in counts: the hardware's where the run has them, and else
 * cachegrind's. */
#ifndef BENCH_HARNESS_ANALYSIS_COST_H
#define BENCH_HARNESS_ANALYSIS_COST_H

#include "bench/harness/analysis/study.h"

struct cost {
    const char *words; /* says "simulated" where that is so */
    bool from_hardware;
    size_t value; /* the index into a row's values */
};

struct costs {
    VECTOR_OF(struct cost);
};

/* Returns the costs that were measured on this workload, preferring the hardware's. */
struct costs costs_of(const struct ranking *ranking);

struct cost cost_counted(enum count count);
struct cost cost_of_instructions(const struct ranking *ranking);

/* Returns NAN if the cost was not measured. */
double cost_of(const struct ranking *ranking, const struct result *result, struct cost cost);

/* The mean at one level of a factor, over the pairs that have the cost; NAN without any. */
double cost_at_level(const struct ranking *ranking, const struct plan_factor *factor, size_t level,
                     struct cost cost);

#endif

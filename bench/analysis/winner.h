/* Which variant to use on a workload. */
#ifndef BENCH_ANALYSIS_WINNER_H
#define BENCH_ANALYSIS_WINNER_H

#include "bench/analysis/comparison.h"

/* The fastest, and all that it is not resolved to be faster than, in the plan's order. So there is
 * a winner only if this gives one. */
struct results winners_of(const struct ranking *ranking);

/* When a `prepare` has paid for itself, against the fastest of the variants that spend least on
 * one. */
struct payback {
    struct comparison gain; /* of a call; no samples if there is nothing to pay for */
    double calls;           /* on one input, if that gain is resolved */
};

struct payback payback_of(const struct ranking *ranking, const struct result *result);

#endif

/* The exponent k in "time is proportional to n^k", along one family's sizes. */
#ifndef BENCH_ANALYSIS_GROWTH_H
#define BENCH_ANALYSIS_GROWTH_H

#include "bench/analysis/selection.h"

struct growth {
    struct estimate exponent; /* no samples with fewer than two sizes */
    size_t sizes;
    int64_t least_size, greatest_size;
};

/* `curve` is from selection_curve, and `variant` is one of the run's. */
struct growth growth_of(struct selection curve, const struct plan_variant *variant);

#endif

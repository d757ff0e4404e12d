#include "bench/analysis/growth.h"

#include <gsl/gsl_fit.h>
#include <math.h>

#include "bench/support/arena.h"

static double slope(const double *x, const double *y, size_t count) {
    double intercept, gradient, unused[4];
    gsl_fit_linear(x, 1, y, 1, count, &intercept, &gradient, &unused[0], &unused[1], &unused[2],
                   &unused[3]);
    return gradient;
}

/* Each round gives a fit of its own, so the interval across rounds is the usual one. A round that
 * lacks a size fits to NAN, and so is left out. */
struct growth growth_of(struct selection curve, const struct plan_variant *variant) {
    struct growth growth = {.exponent = estimate_mean(NULL, 0)};
    const double **log_ns = arena_allocate(curve.count, sizeof *log_ns);
    double *x = arena_allocate(curve.count, sizeof *x), *y = arena_allocate(curve.count, sizeof *y);
    for (size_t i = 0; i < curve.count; i++) {
        const struct result *result = ranking_result(curve.items[i], variant);
        if (!result->log_ns)
            continue;
        growth.greatest_size = curve.items[i]->workload->size;
        if (growth.sizes == 0)
            growth.least_size = growth.greatest_size;
        x[growth.sizes] = log((double)growth.greatest_size);
        log_ns[growth.sizes++] = result->log_ns;
    }
    if (growth.least_size == growth.greatest_size)
        return growth;
    const uint32_t rounds = curve.items[0]->plan->rounds;
    double *slopes = arena_allocate(rounds, sizeof *slopes);
    for (uint32_t round = 0; round < rounds; round++) {
        for (size_t i = 0; i < growth.sizes; i++)
            y[i] = log_ns[i][round];
        slopes[round] = slope(x, y, growth.sizes);
    }
    growth.exponent = estimate_mean(slopes, rounds);
    return growth;
}

/* What the user asked `bench` for. An empty list, NULL or 0 leaves the choice to the profile. */
#ifndef BENCH_PLAN_REQUEST_H
#define BENCH_PLAN_REQUEST_H

#include "bench/plan/profile.h"
#include "bench/support/names.h"
#include "solvers/puzzle.h"

#define MEASURE_ALL MEASUREMENT_KINDS

struct numbers {
    VECTOR_OF(double);
};

struct request {
    const struct profile *profile;
    const struct puzzle *puzzle;
    struct names variants, families, solvers, boards;
    struct numbers sizes, densities; /* ascending */
    uint64_t seed;
    uint32_t rounds, stretch;
    enum measurement only; /* or MEASURE_ALL */
};

#endif

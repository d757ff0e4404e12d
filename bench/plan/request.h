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
    struct names variants, families, solvers, includes, boards, builds;
    bool is_class; /* several solvers, or a folder: one that fails does not stop the rest */
    struct numbers sizes, densities; /* ascending */
    const char *baseline;
    uint64_t seed;
    uint32_t rounds, stretch;
    enum measurement only; /* or MEASURE_ALL */
};

static inline bool request_chooses_boards(const struct request *request) {
    return request->families.count || request->sizes.count || request->densities.count;
}

static inline bool request_measures(const struct request *request, enum measurement measurement) {
    return request->only == MEASURE_ALL || request->only == measurement;
}

#endif

/* What the user asked for. An empty list, NULL or 0 leaves the choice to the profile. */
#ifndef BENCH_HARNESS_MODEL_REQUEST_H
#define BENCH_HARNESS_MODEL_REQUEST_H

#include "bench/harness/model/profile.h"
#include "bench/harness/model/suite.h"

#define MEASURE_ALL MEASUREMENT_KINDS

struct request {
    const struct suite *suite;
    const struct profile *profile;
    const struct problem *problem;
    struct names variants, families, builds;
    struct names solutions, includes, input_files; /* paths */
    bool is_class; /* several solutions, or a folder; a failure does not stop the rest */
    struct numbers sizes, densities; /* ascending */
    const char *baseline;
    uint64_t seed;
    uint32_t rounds, stretch;
    enum measurement only; /* or MEASURE_ALL */
};

static inline bool request_chooses_workloads(const struct request *request) {
    return request->families.count || request->sizes.count || request->densities.count;
}

static inline bool request_measures(const struct request *request, enum measurement measurement) {
    return request->only == MEASURE_ALL || request->only == measurement;
}

static inline bool request_allows(const struct request *request, const struct problem *problem) {
    return !request->problem || request->problem == problem;
}

/* Whether an operand is the path of a solution, and not the name of a variant. */
static inline bool request_names_solution(const struct request *request, const char *operand) {
    return request->suite->solutions && strpbrk(operand, "./");
}

#endif

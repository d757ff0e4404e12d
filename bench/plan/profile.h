/* What a run measures where the user does not say. */
#ifndef BENCH_PLAN_PROFILE_H
#define BENCH_PLAN_PROFILE_H

#include <stdint.h>

#include "solvers/error.h"

/* Lists end with 0. */
struct profile {
    const char *name;
    int32_t sizes[8];
    bool featured_only;
    uint32_t rounds, process_runs;
    double min_seconds;
    int32_t process_size; /* hyperfine gets the featured family, at the largest size up to this */
    int32_t counts_size;  /* the same for cachegrind; 0 for none */
    int32_t counts_everywhere_size; /* cachegrind gets every family too, from 100 up to this */
    int32_t thin_size; /* at this size, only the featured family has the slow variants */
    int32_t sweep_sizes[4];
    double sweep_densities[16];
};

const struct profile *profile_find(const char *name, struct error *error);

#endif

/* What a run measures where the user does not say. */
#ifndef BENCH_HARNESS_MODEL_PROFILE_H
#define BENCH_HARNESS_MODEL_PROFILE_H

#include "bench/harness/model/plan.h"

enum profile_families { FAMILIES_ALL, FAMILIES_FEATURED, FAMILIES_OTHER };
enum profile_variants { VARIANTS_ALL, VARIANTS_FAST };

/* A MEASURE_SOLVE row creates workloads. Other rows pick among those, and with FAMILIES_FEATURED
 * they pick only the one nearest to their size. `sizes` and `densities` end with 0. */
struct profile_row {
    enum measurement measurement;
    enum profile_families families;
    int32_t sizes[5];
    enum profile_variants variants;
    uint32_t every;          /* if set, it is timed in one round of this many */
    double milliseconds;     /* of a round, for each contender; the fewest calls may take longer */
    const double *densities; /* of a sweep; else NULL */
};

struct profile {
    const char *name;
    uint32_t rounds, process_runs;
    const struct profile_row *rows; /* ends with one that has no size */
    const char *const *builds;      /* as for --build, with NULL after the last; optional */
    /* If set, `builds` are added to the program's own, on the featured family at this size only,
     * and any that cannot be made here is left out. If 0, they replace the program's own build. */
    int32_t builds_size;
    struct time_limit limit; /* unless the user chooses the rounds */
    double most_seconds;     /* if set, a plan that would take longer gets shorter rounds */
};

extern const char *const profile_usual_builds[];

#define PROFILE_DEFAULT "default"

const struct profile *profile_find(const struct profile *profiles, const char *name,
                                   struct error *error);

#endif

#include "bench/plan/profile.h"

#include <string.h>

/* No size is a power of two, which would alias in the caches. */

static const struct profile_row quick_rows[] = {
    {MEASURE_SOLVE, FAMILIES_FEATURED, {20, 100, 300}, VARIANTS_ALL, 4, NULL},
    {MEASURE_PROCESS, FAMILIES_FEATURED, {1000}, VARIANTS_ALL, 0, NULL},
    {0},
};

static const struct profile_row default_rows[] = {
    {MEASURE_SOLVE, FAMILIES_ALL, {20, 100}, VARIANTS_ALL, 6, NULL},
    {MEASURE_SOLVE, FAMILIES_ALL, {300}, VARIANTS_ALL, 14, NULL},
    {MEASURE_SOLVE, FAMILIES_FEATURED, {1000}, VARIANTS_ALL, 50, NULL},
    {MEASURE_SOLVE, FAMILIES_OTHER, {1000}, VARIANTS_FAST, 30, NULL},
    {MEASURE_PROCESS, FAMILIES_FEATURED, {1000}, VARIANTS_ALL, 0, NULL},
    {MEASURE_COUNTS, FAMILIES_FEATURED, {300}, VARIANTS_ALL, 0, NULL},
    {0},
};

static const double swept[] = {0.02, 0.05, 0.15, 0.2, 0.225, 0.25, 0.275, 0.3, 0.4, 0.6, 0.8, 0};

static const struct profile_row full_rows[] = {
    {MEASURE_SOLVE, FAMILIES_ALL, {20, 50, 100}, VARIANTS_ALL, 20, NULL},
    {MEASURE_SOLVE, FAMILIES_ALL, {300}, VARIANTS_ALL, 40, NULL},
    {MEASURE_SOLVE, FAMILIES_FEATURED, {1000, 4000}, VARIANTS_ALL, 250, NULL},
    {MEASURE_SOLVE, FAMILIES_OTHER, {1000}, VARIANTS_ALL, 60, NULL},
    {MEASURE_SOLVE, FAMILIES_OTHER, {4000}, VARIANTS_FAST, 60, NULL},
    {MEASURE_SOLVE, FAMILIES_FEATURED, {100, 300}, VARIANTS_FAST, 10, swept},
    {MEASURE_PROCESS, FAMILIES_FEATURED, {1000}, VARIANTS_ALL, 0, NULL},
    {MEASURE_COUNTS, FAMILIES_FEATURED, {1000}, VARIANTS_ALL, 0, NULL},
    {MEASURE_COUNTS, FAMILIES_ALL, {100, 300}, VARIANTS_ALL, 0, NULL},
    {MEASURE_COUNTS, FAMILIES_ALL, {1000}, VARIANTS_FAST, 0, NULL},
    {0},
};

static const struct profile_row solver_rows[] = {
    {MEASURE_SOLVE, FAMILIES_ALL, {20, 100, 300}, VARIANTS_ALL, 8, NULL},
    {0},
};

static const struct profile profiles[] = {
    {.name = "quick", .rounds = 10, .process_runs = 7, .rows = quick_rows},
    {.name = PROFILE_DEFAULT, .rounds = 15, .process_runs = 9, .rows = default_rows},
    {.name = "full", .rounds = 9, .process_runs = 15, .rows = full_rows},
    /* The default with --solver. */
    {.name = "solver", .rounds = 8, .process_runs = 6, .rows = solver_rows},
    {0},
};

const struct profile *profile_find(const char *name, struct error *error) {
    for (const struct profile *profile = profiles; profile->name; profile++)
        if (strcmp(profile->name, name) == 0)
            return profile;
    error_set(error, ERROR_INPUT, "unknown profile '%s'; the profiles are:", name);
    for (const struct profile *profile = profiles; profile->name; profile++)
        error_append(error, " %s", profile->name);
    return NULL;
}

#include "bench/plan/profile.h"

#include <string.h>

/* No size is a power of two, which would alias in the caches. Six rounds are the fewest that give a
 * 95% interval. */
static const struct profile profiles[] = {
    {.name = "quick",
     .sizes = {20, 100, 300},
     .featured_only = true,
     .rounds = 20, /* many short ones, so that `compare` finds a quiet moment for each variant */
     .process_runs = 7,
     .min_seconds = 0.001,
     .process_size = 1000},
    {.name = "default",
     .sizes = {20, 100, 300, 1000},
     .rounds = 9,
     .process_runs = 9,
     .min_seconds = 0.004,
     .process_size = 1000,
     .counts_size = 300},
    {.name = "full",
     .sizes = {20, 50, 100, 300, 1000, 4000},
     .rounds = 9,
     .process_runs = 15,
     .min_seconds = 0.008,
     .process_size = 1000,
     .counts_size = 1000,
     .counts_everywhere_size = 1000,
     .thin_size = 4000,
     .sweep_sizes = {100, 300},
     .sweep_densities = {0.02, 0.05, 0.15, 0.2, 0.225, 0.25, 0.275, 0.3, 0.4, 0.6, 0.8}},
    /* The default with --solver. */
    {.name = "solver",
     .sizes = {20, 100, 300},
     .rounds = 6,
     .process_runs = 6,
     .min_seconds = 0.002},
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

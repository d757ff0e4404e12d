#include "bench/puzzles/puzzle.h"

/* No size is a power of two, which would alias in the caches. Each workload has a multiple of four
 * rounds where there is time, so that it meets every alignment equally often. */

static const struct profile_row quick_rows[] = {
    {MEASURE_SOLVE, FAMILIES_FEATURED, {20, 100, 300}, .milliseconds = 4},
    {MEASURE_PROCESS, FAMILIES_FEATURED, {1000}, .variants = VARIANTS_FAST},
    {0},
};

/* Much of the noise is the luck of addresses, and only more rounds average that. So the featured
 * family has many short ones. */
static const struct profile_row default_rows[] = {
    {MEASURE_SOLVE, FAMILIES_FEATURED, {20, 100}, .milliseconds = 8},
    {MEASURE_SOLVE, FAMILIES_FEATURED, {300}, .milliseconds = 24},
    {MEASURE_SOLVE, FAMILIES_FEATURED, {600}, .milliseconds = 60, .every = 2},
    {MEASURE_SOLVE, FAMILIES_OTHER, {100}, .milliseconds = 7, .every = 2},
    {MEASURE_PROCESS, FAMILIES_FEATURED, {600}, .variants = VARIANTS_FAST},
    {MEASURE_COUNTS, FAMILIES_FEATURED, .sizes = {300}},
    {0},
};

static const double swept[] = {0.02, 0.05, 0.15, 0.2, 0.225, 0.25, 0.275, 0.3, 0.4, 0.6, 0.8, 0};

static const struct profile_row full_rows[] = {
    {MEASURE_SOLVE, FAMILIES_FEATURED, {20, 100}, .milliseconds = 12},
    {MEASURE_SOLVE, FAMILIES_FEATURED, {300}, .milliseconds = 40},
    {MEASURE_SOLVE, FAMILIES_FEATURED, {1000}, .milliseconds = 150, .every = 2},
    {MEASURE_SOLVE, FAMILIES_FEATURED, {4000}, .milliseconds = 700, .every = 4},
    {MEASURE_SOLVE, FAMILIES_OTHER, {20, 100}, .milliseconds = 6, .every = 2},
    {MEASURE_SOLVE, FAMILIES_OTHER, {300}, .milliseconds = 14, .every = 3},
    {MEASURE_SOLVE, FAMILIES_OTHER, {1000}, .milliseconds = 30, .every = 4},
    {MEASURE_SOLVE,
     FAMILIES_FEATURED,
     {100},
     VARIANTS_FAST,
     .every = 4,
     .milliseconds = 8,
     .densities = swept},
    {MEASURE_PROCESS, FAMILIES_FEATURED, .sizes = {1000}},
    {MEASURE_COUNTS, FAMILIES_FEATURED, .sizes = {100}},
    {MEASURE_COUNTS, FAMILIES_FEATURED, .sizes = {1000}},
    {MEASURE_COUNTS, FAMILIES_ALL, {1000}, .variants = VARIANTS_FAST},
    {0},
};

static const struct profile_row solver_rows[] = {
    {MEASURE_SOLVE, FAMILIES_ALL, {20, 100, 300}, .milliseconds = 4},
    {0},
};

static const struct profile_row class_rows[] = {
    {MEASURE_SOLVE, FAMILIES_ALL, {20, 100}, .milliseconds = 4},
    {MEASURE_SOLVE, FAMILIES_FEATURED, {300}, .milliseconds = 4},
    {0},
};

static const struct profile_row builds_rows[] = {
    {MEASURE_SOLVE, FAMILIES_ALL, {20, 100}, .milliseconds = 4},
    {MEASURE_SOLVE, FAMILIES_FEATURED, {300}, .milliseconds = 12},
    {MEASURE_SOLVE, FAMILIES_FEATURED, {1000}, .milliseconds = 50},
    {0},
};

const struct profile puzzle_profiles[] = {
    {.name = "quick", .rounds = 6, .process_runs = 7, .rows = quick_rows},
    /* After 12 rounds every workload has the six that an interval needs. */
    {.name = PROFILE_DEFAULT,
     .rounds = 24,
     .process_runs = 7,
     .rows = default_rows,
     .limit = {.seconds = 180, .least_rounds = 12}},
    {.name = "full",
     .rounds = 24,
     .process_runs = 11,
     .rows = full_rows,
     .builds = profile_usual_builds,
     .builds_size = 100},
    {.name = "builds",
     .rounds = 6,
     .process_runs = 9,
     .rows = builds_rows,
     .builds = profile_usual_builds},
    /* The default with --solver. */
    {.name = "solver", .rounds = 8, .process_runs = 6, .rows = solver_rows},
    /* The default if --solver names a folder. */
    {.name = "class", .rounds = 6, .process_runs = 6, .rows = class_rows},
    {0},
};

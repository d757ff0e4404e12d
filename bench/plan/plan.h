/* From what the user asked for to a plan: the variants, workloads and steps of a run. */
#ifndef BENCH_PLAN_PLAN_H
#define BENCH_PLAN_PLAN_H

#include "bench/contender/contender.h"
#include "bench/plan/profile.h"
#include "bench/results/run.h"
#include "bench/support/names.h"

#define MEASURE_ALL MEASUREMENT_KINDS

/* An empty list, NULL or 0 leaves the choice to the profile. */
struct request {
    const struct profile *profile;
    const struct puzzle *puzzle;
    struct names variants, families, solvers, boards;
    int32_t *sizes; /* ascending, like the densities */
    size_t size_count;
    double *densities;
    size_t density_count;
    uint64_t seed;
    uint32_t rounds;
    enum measurement only; /* or MEASURE_ALL */
};

/* A user's file, and the name of its copy in the run. */
struct input {
    const char *path, *file;
};

struct plan {
    struct run run;
    struct contender *contenders; /* one for each of run.variants */
    struct input *inputs;
    size_t input_count;
};

/* Compiles the user's solutions and reads their boards. Refuses a plan that cannot fit in memory.
 */
bool plan_make(const struct request *request, struct plan *plan, struct error *error);

/* The plan of a stored run, with its solutions compiled again from the run's copies. */
bool plan_load(const char *folder, struct plan *plan, struct error *error);

/* Checks that each name is a listed variant of the puzzle, or of any puzzle if that is NULL. */
bool plan_check_variants(const struct names *names, const struct puzzle *puzzle,
                         struct error *error);

#endif

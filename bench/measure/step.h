/* The three kinds of measurement. Each takes one step of a run and adds its rows. */
#ifndef BENCH_MEASURE_STEP_H
#define BENCH_MEASURE_STEP_H

#include "bench/measure/job.h"

struct step_context {
    struct run *run;
    const struct contender *contenders; /* one for each of run->variants */
    const struct pool *pool;
    struct run_step step;
};

typedef bool step_function(const struct step_context *context, struct error *error);
step_function step_time_solves, step_time_processes, step_count;

/* The step's variants that have not stopped, in an order that depends on the seed and the step. */
struct variant_set step_variants(const struct step_context *context);

/* The contenders of one worker process: all the built-in variants, or one user's solution. */
struct group {
    struct variant_set variants;
    struct contender *contenders;
};

/* Calls `measure` for each group of the step, with the pool loaded into a job file. */
typedef bool group_function(const struct step_context *context, const struct job_file *file,
                            const struct group *group, struct error *error);
bool step_for_each_group(const struct step_context *context, group_function *measure,
                         struct error *error);

/* Runs a job. A solution that goes wrong above the original size limit, or runs out of time or
 * memory, gets a stop, and `*stopped` is set. Any other fault is an error, and withdraws a solution
 * from the run. */
bool step_run_job(const struct step_context *context, const struct job_file *file,
                  const struct group *group, enum job_mode mode, const char *const *launcher,
                  bool *stopped, struct error *error);

#endif

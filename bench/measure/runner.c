#include "bench/measure/runner.h"

#include "bench/measure/progress.h"
#include "bench/measure/step.h"
#include "bench/support/arena.h"

static const struct {
    step_function *take;
    enum run_table table;
} measurements[MEASUREMENT_KINDS] = {
    [MEASURE_SOLVE] = {step_time_solves, TABLE_TIMINGS},
    [MEASURE_PROCESS] = {step_time_processes, TABLE_PROCESS},
    [MEASURE_COUNTS] = {step_count, TABLE_COUNTS},
};

/* A stop is saved first. Rows that it makes void are dropped on loading, should the rest not be. */
static bool save_stops(const struct run *run, size_t before, struct error *error) {
    return run->stop_count == before ||
           (run_save_table(run, TABLE_STOPS, error) && run_save_table(run, TABLE_TIMINGS, error));
}

static bool take_step(const struct step_context *context, struct pool *pool,
                      struct progress *progress, struct error *error) {
    struct run *run = context->run;
    const struct run_step step = context->step;
    struct workload *workload = &run->workloads[step.workload];
    if (!pool->puzzle &&
        !(pool_prepare(pool, run, workload, error) && run_save_table(run, TABLE_WORKLOADS, error)))
        return false;
    if (pool->count == 0) {
        progress_note(progress, text_format("%s: the density is too high for the size; not timed",
                                            workload_title(workload)));
        return true;
    }

    /* A step is redone whole, because its rows are only comparable with each other. */
    run_forget_step(run, step);
    const size_t stops_before = run->stop_count;
    if (!measurements[step.measurement].take(context, error)) {
        struct error secondary;
        run_forget_step(run, step);
        save_stops(run, stops_before, &secondary);
        return false;
    }
    for (const struct stop *stop = run->stops + stops_before;
         run->stops && stop < run->stops + run->stop_count; stop++)
        if (stop->key.workload == step.workload)
            progress_note(progress,
                          text_format("%s: %s %s", workload_title(workload),
                                      run->variants[stop->key.variant].name, stop->cause));
    run_sort(run);
    return save_stops(run, stops_before, error) &&
           run_save_table(run, measurements[step.measurement].table, error);
}

bool runner_finish(struct run *run, const struct contender *contenders, FILE *log,
                   struct error *error) {
    size_t total = 0;
    const struct run_step *steps = run_steps(run, &total);
    struct pool *pools = arena_allocate(run->workload_count, sizeof *pools);
    struct progress progress = progress_start(log);
    bool ok = true;
    for (size_t index = 0; ok && index < total; index++) {
        const struct run_step step = steps[index];
        if (run_step_is_done(run, step))
            continue;
        progress_show(&progress, run, steps + index, total - index);
        const struct step_context context = {run, contenders, &pools[step.workload], step};
        ok = take_step(&context, &pools[step.workload], &progress, error) ||
             failure_within(error, "%s", workload_title(&run->workloads[step.workload]));
    }
    progress_end(&progress);
    for (size_t index = 0; index < run->workload_count; index++)
        pool_free(&pools[index]);
    return ok;
}

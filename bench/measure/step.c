/* What the kinds of measurement share: the order of contenders, and what to do when one fails. */
#include "bench/measure/step.h"

#include <string.h>

#include "bench/support/arena.h"

struct variant_set step_variants(const struct step_context *context) {
    const struct run_step step = context->step;
    const struct variant_set *planned =
        &context->run->workloads[step.workload].planned[step.measurement];
    struct random random =
        random_stream(context->run->seed, (uint64_t)step.workload << 32 | step.round);
    struct variant_set order = {0};
    for (size_t index = 0; index < planned->count; index++) {
        const size_t variant = planned->items[index];
        if (run_find_stop(context->run, step.workload, variant))
            continue;
        APPEND(order.items, order.count, variant);
        const size_t place = random_next(&random) % order.count;
        order.items[order.count - 1] = order.items[place];
        order.items[place] = variant;
    }
    return order;
}

bool step_for_each_group(const struct step_context *context, group_function *measure,
                         struct error *error) {
    const struct variant_set order = step_variants(context);
    struct group *groups = arena_allocate(order.count, sizeof *groups), *built_in = NULL;
    size_t group_count = 0;
    for (size_t index = 0; index < order.count; index++) {
        const struct contender *contender = &context->contenders[order.items[index]];
        struct group *group = contender->variant && built_in ? built_in : &groups[group_count++];
        if (contender->variant)
            built_in = group;
        size_t count = group->variants.count;
        APPEND(group->contenders, count, *contender);
        APPEND(group->variants.items, group->variants.count, order.items[index]);
    }

    struct job_file file;
    if (!job_file_create(&file, context->pool, context->run->min_seconds, error))
        return false;
    bool ok = true;
    for (size_t index = 0; ok && index < group_count; index++)
        ok = measure(context, &file, &groups[index], error);
    job_file_close(&file);
    return ok;
}

/* A wrong solution loses all its timings. Any other stop takes only the larger boards of the same
 * kind with it, as each hang would cost its whole time limit. */
static void add_stops(struct run *run, size_t where, size_t variant, const char *fault,
                      bool wrong) {
    const struct workload *failed = &run->workloads[where];
    const char *elsewhere =
        wrong ? text_format("was withdrawn, as it %s on %s", fault, workload_title(failed))
              : text_format("was not tried, as it stopped at n=%d", failed->size);
    for (size_t index = 0; index < run->workload_count; index++) {
        const struct workload *workload = &run->workloads[index];
        const bool same_but_larger = workload->size >= failed->size &&
                                     workload->density == failed->density &&
                                     strcmp(workload->family, failed->family) == 0;
        if (!(wrong || same_but_larger) || strcmp(workload->puzzle, failed->puzzle) != 0 ||
            run_find_stop(run, index, variant))
            continue;
        run_forget_variant(run, index, variant);
        APPEND(run->stops, run->stop_count,
               (struct stop){{index, variant, 0}, index == where ? fault : elsewhere});
    }
}

bool step_run_job(const struct step_context *context, const struct job_file *file,
                  const struct group *group, enum job_mode mode, const char *const *launcher,
                  bool *stopped, struct error *error) {
    struct job_fault fault;
    if (!job_run(file, mode, group->contenders, group->variants.count, launcher, &fault, error))
        return false;
    *stopped = fault.what != NULL;
    if (!*stopped)
        return true;
    const struct contender *culprit = &group->contenders[file->job->current];
    const bool wrong =
        culprit->variant ||
        (!fault.over_limit && context->pool->recipe.size <= culprit->puzzle->original_size_limit);
    if (!culprit->variant)
        add_stops(context->run, context->step.workload, group->variants.items[0], fault.what,
                  wrong);
    return !wrong || failure(error, ERROR_FAILED, "%s %s", culprit->name, fault.what);
}

/* One round of in-process timing. */
#include "bench/measure/step.h"
#include "bench/support/arena.h"

static bool time_group(const struct step_context *context, const struct job_file *file,
                       const struct group *group, struct error *error) {
    struct run *run = context->run;
    bool stopped = false;
    if (!step_run_job(context, file, group, JOB_TIME, NULL, &stopped, error))
        return false;
    for (size_t index = 0; !stopped && index < group->variants.count; index++) {
        const struct shim_result result = file->job->entries[index].timing;
        APPEND(run->timings, run->timing_count,
               (struct timing){
                   {context->step.workload, group->variants.items[index], context->step.round},
                   result.solves,
                   result.seconds * 1e9 / (double)result.solves});
    }
    return true;
}

bool step_time_solves(const struct step_context *context, struct error *error) {
    return step_for_each_group(context, time_group, error);
}

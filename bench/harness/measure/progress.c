#include "bench/harness/measure/progress.h"

#include <math.h>
#include <unistd.h>

#include "bench/harness/measure/input_pool.h"
#include "bench/harness/model/layout.h"
#include "bench/harness/support/arena.h"
#include "bench/harness/support/clock.h"

static const double quiet_seconds = 5, redraw_seconds = 0.1;

/* A guess in seconds. The time really spent so far corrects its scale. */
static double cost_of(const struct plan *plan, struct plan_step step) {
    const struct workload *workload = &plan->workloads.items[step.workload];
    const double count = (double)workload->planned[step.measurement].count;
    const double calls = count * 3e-9 * workload->bytes;
    if (step.measurement == MEASURE_SOLVE)
        return fmax(workload->seconds, 8 * calls * (double)workload->builds.count);
    if (step.measurement == MEASURE_PROCESS)
        return (plan->process_runs + 1) * (2e-3 * count + 2 * calls);
    const double surveys = calls * (double)pool_survey_size(workload);
    return step.measurement == MEASURE_HARDWARE
               ? (double)LAYOUT_COUNT * (1e-3 * count + 2 * surveys)
               : 0.1 * count + 40 * surveys;
}

void progress_end(const struct progress *progress) {
    if (progress->terminal)
        fputs("\r\033[K", progress->stream);
}

struct progress progress_start(FILE *stream, const struct plan *plan,
                               const struct plan_steps *steps) {
    return (struct progress){.stream = stream,
                             .terminal = isatty(fileno(stream)),
                             .plan = plan,
                             .steps = steps,
                             .started = clock_seconds(),
                             .last_shown = -INFINITY};
}

/* Estimates the time left after the cost `spent`, without rounds that the time limit will cut. */
static double seconds_left(const struct progress *progress, double spent, double seconds,
                           double pace) {
    double cost = 0;
    uint32_t round = 0;
    FOR_EACH (step, *progress->steps) {
        if (step->round > round && cost >= spent &&
            plan_time_is_up(progress->plan, round, seconds + pace * (cost - spent)))
            continue;
        round = step->round;
        cost += cost_of(progress->plan, *step);
    }
    return pace * fmax(cost - spent, 0);
}

void progress_show(struct progress *progress, const struct plan_step *step, double share) {
    const struct plan *plan = progress->plan;
    const double now = clock_seconds(), spent = progress->cost_spent;
    progress->cost_spent += share * cost_of(plan, *step);
    if (now - progress->last_shown < (progress->terminal ? redraw_seconds : quiet_seconds))
        return;
    progress->last_shown = now;

    /* The 5 on both sides keeps the first few steps from swinging the estimate. */
    const double seconds = now - progress->started, pace = (seconds + 5) / (spent + 5);
    const int64_t left = (int64_t)ceil(seconds_left(progress, spent, seconds, pace));
    const char *task = step->measurement == MEASURE_SOLVE
                           ? text_format("round %u/%u", step->round, plan->rounds)
                           : measurement_names[step->measurement];
    progress_end(progress);
    fprintf(progress->stream, "%3.0f%%, %d:%02d left: %s, %.48s%s",
            100 * spent / (spent + (double)left / pace), (int)(left / 60), (int)(left % 60), task,
            workload_title(&plan->workloads.items[step->workload]), progress->terminal ? "" : "\n");
}

void progress_note(const struct progress *progress, const char *text) {
    progress_end(progress);
    fprintf(progress->stream, "%s\n", text);
}

#include "bench/measure/progress.h"

#include <math.h>
#include <unistd.h>

#include "bench/measure/pool.h"
#include "bench/support/arena.h"
#include "bench/support/clock.h"

enum { QUIET_SECONDS = 5 };

/* A guess in seconds. The time really spent so far corrects its scale. */
static double cost_of(const struct run *run, struct run_step step) {
    const struct workload *workload = &run->workloads[step.workload];
    const struct variant_set *planned = &workload->planned[step.measurement];
    const double cells = (double)workload->size * workload->size;
    double cost = 0;
    for (size_t index = 0; index < planned->count; index++) {
        const enum role role = run->variants[planned->items[index]].role;
        const bool fast = role == ROLE_BLOCK || role == ROLE_TUNED || role == ROLE_YARDSTICK;
        const double solve = cells * (fast ? 2e-9 : 15e-9);
        const double pass = solve * (double)pool_size_for(workload->size);
        if (step.measurement == MEASURE_SOLVE)
            cost += fmax(pass, 2 * run->min_seconds);
        else if (step.measurement == MEASURE_PROCESS)
            cost += (run->process_runs + 1) * (2e-3 + 1e-8 * cells + solve);
        else
            cost += 0.1 + 40 * pass;
    }
    return workload->surveyed && workload->boards == 0 ? 0 : cost;
}

static void clear_line(const struct progress *progress) {
    if (progress->terminal)
        fputs("\r\033[K", progress->stream);
}

struct progress progress_start(FILE *stream) {
    return (struct progress){.stream = stream,
                             .terminal = isatty(fileno(stream)),
                             .started = clock_seconds(),
                             .last_shown = -INFINITY};
}

void progress_show(struct progress *progress, const struct run *run, const struct run_step *steps,
                   size_t count) {
    const double now = clock_seconds(), spent = progress->cost_spent;
    progress->cost_spent += cost_of(run, *steps);
    if (!progress->terminal && now - progress->last_shown < QUIET_SECONDS)
        return;
    progress->last_shown = now;

    double cost_left = 0;
    for (size_t index = 0; index < count; index++)
        cost_left += cost_of(run, steps[index]);
    /* The 5 on both sides keeps the first few steps from swinging the estimate. */
    const int64_t left = (int64_t)ceil(cost_left * (now - progress->started + 5) / (spent + 5));
    const char *task = steps->measurement == MEASURE_SOLVE
                           ? text_format("round %u/%u", steps->round, run->rounds)
                           : measurement_names[steps->measurement];
    clear_line(progress);
    fprintf(progress->stream, "%3.0f%%, %d:%02d left: %s, %.48s%s",
            100 * spent / (spent + cost_left), (int)(left / 60), (int)(left % 60), task,
            workload_title(&run->workloads[steps->workload]), progress->terminal ? "" : "\n");
}

void progress_note(const struct progress *progress, const char *text) {
    clear_line(progress);
    fprintf(progress->stream, "%s\n", text);
}

void progress_end(const struct progress *progress) {
    clear_line(progress);
}

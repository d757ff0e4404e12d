#include "bench/harness/measure/runs.h"

#include <math.h>

#include "bench/harness/support/shuffle.h"

/* The least that timings.csv can hold. A loop that the compiler has removed takes less. */
static const double least_ns = 0.001;

bool runs_begin(struct step *step, struct error *error) {
    (void)error;
    const struct workload *workload = step->pool->workload;
    const double fitting = floor(step->seconds / workload->run_seconds);
    step->random = step_random(step);
    step->sequence =
        (struct sequence){.replays = (uint32_t)fmin(fmax(fitting, 1), SEQUENCE_MOST_REPLAYS),
                          .seconds = fmax(step->seconds, workload->run_seconds)};
    return true;
}

static bool run_once(const struct step *step, struct contender_state *state, struct error *error) {
    const struct workload *workload = step->pool->workload;
    const double stretch = step->seconds / step->sequence.replays / workload->run_seconds;
    struct timed_run run = {0};
    if (!step->pool->problem->methods->time_run(state->contender, workload, fmax(stretch, 1), &run,
                                                error))
        return false;
    state->stop = run.stop;
    state->pace->other_answer = run.other_answer;
    state->pace->seconds = run.seconds;
    struct tally *tally = &state->tally;
    tally->least_gross_seconds =
        tally->replays++ ? fmin(tally->least_gross_seconds, run.seconds) : run.seconds;
    tally->usage.seconds += run.seconds;
    tally->usage.cpu_seconds += run.cpu_seconds;
    tally->usage.calls += run.calls;
    return true;
}

bool runs_replay(struct step *step, struct error *error) {
    SHUFFLE(step->states, 0, &step->random);
    FOR_EACH_MUTABLE (state, step->states)
        if (step->replays <= step->sequence.replays && !run_once(step, state, error))
            return false;
    return true;
}

static double nanoseconds_of(double seconds) {
    return fmax(nearbyint(1e12 * seconds) / 1000, least_ns); /* as it is stored */
}

void runs_end(struct step *step) {
    FOR_EACH (state, step->states) {
        const struct tally *tally = &state->tally;
        struct row row = step_row(step, state);
        for (size_t column = 0; column < ROW_MOST_VALUES; column++)
            row.values[column] = NAN;
        row.values[TIMING_SOLVES] = ceil((double)tally->usage.calls / tally->replays);
        row.values[TIMING_REPLAYS] = tally->replays;
        row.values[TIMING_MEAN_NS] = nanoseconds_of(tally->usage.seconds / tally->replays);
        row.values[TIMING_CPU_NS] = 1e9 * tally->usage.cpu_seconds / tally->replays;
        if (!step->pool->problem->has_no_best)
            row.values[TIMING_BEST_NS] = nanoseconds_of(tally->least_gross_seconds);
        PUSH(step->rows, row);
    }
}

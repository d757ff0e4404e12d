#include "bench/measure/runner.h"

#include <inttypes.h>
#include <malloc.h>
#include <math.h>
#include <string.h>

#include "bench/contender/layouts.h"
#include "bench/measure/core.h"
#include "bench/measure/input_pool.h"
#include "bench/measure/machine.h"
#include "bench/measure/progress.h"
#include "bench/measure/round.h"
#include "bench/support/clock.h"
#include "bench/support/interrupt.h"

enum { FIRST_PROBES = 200 };

struct runner {
    struct run *run;
    const struct plan *plan;
    const struct contenders *contenders;
    enum on_wrong on_wrong;
    struct progress progress;
    struct round round;
    struct input_pool *pools;         /* by workload; without a problem until it is opened */
    double *paces;                    /* by workload, and then as the contenders */
    double deadline, seconds_planned; /* of the timings that are left */
    double cutoff;                    /* of all steps */
    uint32_t last_round;              /* the plan's, unless its time limit comes first */
    int64_t throttles;                /* at the start */
};

static bool open_pool(struct runner *runner, struct plan_step step, struct error *error) {
    const struct plan *plan = runner->plan;
    const struct workload *workload = &plan->workloads.items[step.workload];
    const struct user_file *file = plan_file(plan, workload->file);
    const size_t variant = workload->planned[step.measurement].items[0];
    struct input_pool *pool = &runner->pools[step.workload];
    struct row survey = {.key.workload = step.workload};
    if (!pool_open(pool, runner->contenders->items[variant].problem, workload,
                   file ? file->inputs : (struct inputs){0}, plan->seed, survey.values, error))
        return false;
    if (pool->surveyed == 0)
        progress_note(&runner->progress,
                      text_format("%s: the density is too high for the size; not timed",
                                  workload_title(workload)));
    return run_survey(runner->run, step.workload) ||
           run_append(runner->run, TABLE_SURVEYS, &(struct rows){.items = &survey, .count = 1},
                      error);
}

static void begin_step(struct runner *runner, struct plan_step step) {
    const struct entries entries = plan_entries(runner->plan, step);
    struct round *round = &runner->round;
    double *paces = runner->paces + step.workload * runner->contenders->count;
    round->step = step;
    round->pool = &runner->pools[step.workload];
    /* What earlier steps took beyond their time is saved on the later ones. */
    round->seconds =
        round->pool->workload->seconds *
        fmin(fmax((runner->deadline - clock_seconds()) / runner->seconds_planned, 0), 1);
    round->states.count = round->rows.count = 0;
    malloc_trim(0); /* every start of a host copies the map of what is left */
    FOR_EACH (entry, entries) {
        const size_t index = plan_entry_index(runner->plan, *entry);
        if (!run_stop(runner->run, step.workload, *entry))
            PUSH(round->states,
                 (struct contender_state){.entry = *entry,
                                          .contender = &runner->contenders->items[index],
                                          .pace = &paces[index]});
    }
}

/* A wrong solution loses all its timings in that build. Any other stop takes only the larger inputs
 * of the same kind with it, as each hang would cost its whole time limit. */
static void add_stops(const struct runner *runner, const struct workload *failed,
                      const struct contender_state *state, struct rows *stops) {
    const char *elsewhere =
        state->fault
            ? text_format("was withdrawn, as it %s on %s", state->stop, workload_title(failed))
            : text_format("was not tried, as it stopped at n=%" PRId64, failed->size);
    FOR_EACH (workload, runner->plan->workloads) {
        const size_t index = (size_t)(workload - runner->plan->workloads.items);
        const bool same_but_larger = workload->size >= failed->size &&
                                     workload->density == failed->density &&
                                     strcmp(workload->family, failed->family) == 0;
        if ((state->fault || same_but_larger) && strcmp(workload->problem, failed->problem) == 0 &&
            indices_have(&workload->builds, state->entry.build) &&
            !run_stop(runner->run, index, state->entry))
            PUSH(*stops, (struct row){.key = {index, state->entry.variant, state->entry.build, 0},
                                      .text = workload == failed ? state->stop : elsewhere});
    }
}

static bool save_wrong(struct run *run, const struct workload *workload,
                       const struct contender_state *state, struct error *error) {
    for (size_t index = 0; index < run->roster.count; index++) {
        struct roster_row *row = &run->roster.items[index];
        if (strcmp(row->variant, state->contender->name) != 0)
            continue;
        row->status = status_of_fault(state->fault);
        row->cause = text_format("%s on %s", state->stop, workload_title(workload));
    }
    return roster_save(&run->roster, run->folder, error);
}

static bool has_wrong(const struct round *round) {
    FOR_EACH (state, round->states)
        if (state->fault)
            return true;
    return false;
}

/* Rows that a stop makes void are ignored on loading, should they not get removed here. */
static bool save_stops(struct runner *runner, const struct round *round, struct error *error) {
    struct rows stops = {0};
    FOR_EACH (state, round->states) {
        if (!state->stop)
            continue;
        add_stops(runner, round->pool->workload, state, &stops);
        if (state->fault && !save_wrong(runner->run, round->pool->workload, state, error))
            return false;
        if (!state->fault || runner->on_wrong == WRONG_IS_WITHDRAWN)
            progress_note(&runner->progress,
                          text_format("%s: %s %s", workload_title(round->pool->workload),
                                      contender_title(state->contender), state->stop));
        if (state->repeat)
            progress_note(&runner->progress, text_format("To repeat it: %s", state->repeat));
    }
    return stops.count == 0 ||
           (run_append(runner->run, TABLE_STOPS, &stops, error) && run_tidy(runner->run, error));
}

static bool take_step(struct runner *runner, struct plan_step step, struct error *error) {
    static step_function *const measure[MEASUREMENT_KINDS] = {
        [MEASURE_SOLVE] = step_time_calls,
        [MEASURE_PROCESS] = step_time_processes,
        [MEASURE_COUNTS] = step_count,
        [MEASURE_HARDWARE] = step_read_hardware};
    const struct input_pool *pool = &runner->pools[step.workload];
    struct round *round = &runner->round;
    if (!pool->problem && !open_pool(runner, step, error))
        return false;
    if (pool->surveyed == 0)
        return true;
    for (begin_step(runner, step); !measure[step.measurement](round, error);
         begin_step(runner, step)) {
        struct error secondary;
        if (!save_stops(runner, round, &secondary) || !has_wrong(round) ||
            runner->on_wrong == WRONG_ENDS_RUN)
            return false;
    }
    runner->seconds_planned -= pool->workload->seconds;
    rows_sort(&round->rows);
    return save_stops(runner, round, error) &&
           run_append(runner->run, (enum table_id)step.measurement, &round->rows, error);
}

static bool check_quota(const struct runner *runner, struct error *error) {
    struct names warnings = {0};
    if (machine_throttles() > runner->throttles)
        PUSH(warnings, "A CPU quota of the container or service held the run back, so it may have "
                       "met cold caches and a changing clock.");
    return run_warn(runner->run, &warnings, error);
}

static bool end_round(struct runner *runner, uint32_t round, struct error *error) {
    if (round < runner->last_round &&
        plan_time_is_up(runner->plan, round, clock_seconds() - runner->progress.started)) {
        runner->last_round = round;
        progress_note(
            &runner->progress,
            text_format("Time is up after %u rounds; --rounds chooses their number.", round));
    }
    return check_quota(runner, error);
}

/* A failure ends its own kind of measurement. Only that of a timing ends the others too. */
static bool take_steps(struct runner *runner, const struct plan_steps *steps, struct error *error) {
    bool ok = true, failed[MEASUREMENT_KINDS] = {false};
    FOR_EACH (step, *steps) {
        struct error later, *own = ok ? error : &later;
        if (failed[step->measurement] || step->round > runner->last_round ||
            clock_seconds() > runner->cutoff)
            continue;
        if (step->round != runner->round.step.round)
            round_end(&runner->round);
        progress_show(&runner->progress, step);
        const bool ends_round = step->round && (step + 1 == steps->items + steps->count ||
                                                step[1].round != step->round);
        if (take_step(runner, *step, own) && (!ends_round || end_round(runner, step->round, own)))
            continue;
        ok = failure_within(own, "%s",
                            workload_title(&runner->plan->workloads.items[step->workload]));
        failed[step->measurement] = true;
        if (own == &later)
            error_append(error, "\n%s", later.message);
        if (step->measurement == MEASURE_SOLVE || !interrupt_check(&later))
            break;
    }
    return ok;
}

bool runner_finish(struct run *run, const struct contenders *contenders, enum on_wrong on_wrong,
                   FILE *log, struct error *error) {
    return runner_until(run, contenders, on_wrong, INFINITY, log, error);
}

bool runner_until(struct run *run, const struct contenders *contenders, enum on_wrong on_wrong,
                  double cutoff, FILE *log, struct error *error) {
    const struct plan *plan = &run->manifest.plan;
    const struct plan_steps steps = run_steps_left(run);
    if (steps.count == 0)
        return true;
    struct names warnings = {0};
    if (!run_tidy(run, error) ||
        (steps.items->round && !layouts_check(contenders, &warnings, error)))
        return false;
    struct runner runner = {
        .run = run,
        .plan = plan,
        .contenders = contenders,
        .on_wrong = on_wrong,
        .cutoff = cutoff,
        .last_round = plan->rounds,
        .progress = progress_start(log, plan, &steps),
        .round.plan = plan,
        .pools = arena_allocate(plan->workloads.count, sizeof(struct input_pool)),
        .paces = arena_allocate(plan->workloads.count * contenders->count, sizeof(double))};
    core_pin(&warnings);
    FOR_EACH (warning, warnings)
        progress_note(&runner.progress, *warning);
    FOR_EACH (step, steps)
        runner.seconds_planned += step->round ? plan->workloads.items[step->workload].seconds : 0;
    /* So that the first turns have something to be held against. */
    while (runner.round.readings.count < FIRST_PROBES)
        probe_add(&runner.round.readings, probe_read());
    runner.throttles = machine_throttles();
    runner.deadline = clock_seconds() + runner.seconds_planned;
    const bool ok = run_warn(run, &warnings, error) && take_steps(&runner, &steps, error) &&
                    run_end_with(run, runner.last_round, error);
    round_end(&runner.round);
    progress_end(&runner.progress);
    run_settle(run);
    return ok;
}

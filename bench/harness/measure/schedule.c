#include "bench/harness/measure/schedule.h"

#include <malloc.h>
#include <math.h>
#include <stdlib.h>

#include "bench/harness/contender/layouts.h"
#include "bench/harness/measure/core.h"
#include "bench/harness/measure/input_pool.h"
#include "bench/harness/measure/machine.h"
#include "bench/harness/measure/pace.h"
#include "bench/harness/measure/progress.h"
#include "bench/harness/measure/stops.h"
#include "bench/harness/measure/timing.h"
#include "bench/harness/measure/weighing.h"
#include "bench/harness/store/basis.h"
#include "bench/harness/support/clock.h"
#include "bench/harness/support/interrupt.h"

/* Timing steps are taken in groups: the first replay of each, then the second of each, and so on.
 * So the replays of a round lie far apart, with other inputs between them. A group is full at any
 * of these limits. */
static const double group_seconds = 5;
enum { GROUP_BYTES = 128 << 20, GROUP_INPUTS = 1 << 16, GROUP_STEPS = 256, GROUP_HOSTS = 96 };
_Static_assert(GROUP_INPUTS + SEQUENCE_MOST_INPUTS +
                       SEQUENCE_MOST_REPLAYS * SEQUENCE_MOST_WARM_INPUTS <=
                   EXCHANGE_MOST_INPUTS,
               "the last step of a group has room");

struct schedule {
    struct run *run;
    const struct plan *plan;
    const struct contenders *contenders;
    size_t programs; /* the number of distinct programs among the contenders */
    enum on_wrong on_wrong;
    struct progress progress;
    struct host_pool hosts;
    struct input_pool *pools; /* by workload; without a problem until it is opened */
    struct pace *paces;       /* by workload, and then as the contenders */
    double pilot_seconds;
    int64_t throttles; /* at the start */

    const struct plan_step *next, *end;
    uint32_t last_round;              /* the plan's, unless its time limit comes first */
    double cutoff;                    /* no step starts after this time */
    double deadline, seconds_planned; /* for the timing steps not yet begun */

    struct step group[GROUP_STEPS]; /* the steps under way */
    size_t group_count;
    double group_seconds; /* that their replays are expected to take */
};

static bool open_pool(struct schedule *schedule, struct plan_step step, struct error *error) {
    const struct plan *plan = schedule->plan;
    const struct workload *workload = &plan->workloads.items[step.workload];
    const size_t variant = workload->planned[step.measurement].items[0];
    struct input_pool *pool = &schedule->pools[step.workload];
    struct row survey = {.key.workload = step.workload};
    if (pool->problem)
        return true;
    if (!pool_open(pool, schedule->contenders->items[variant].problem, workload,
                   plan_listed_inputs(plan, workload), plan->seed, survey.values, error))
        return false;
    if (pool->surveyed == 0)
        progress_note(&schedule->progress,
                      text_format("%s: the density is too high for the size; not timed",
                                  workload_title(workload)));
    return run_survey(schedule->run, step.workload) ||
           run_append(schedule->run, TABLE_SURVEYS, &(struct rows){.items = &survey, .count = 1},
                      error);
}

/* A control has its baseline's pace, so that both make the same calls. */
static size_t pace_index(const struct plan *plan, const struct entries *entries,
                         struct entry entry) {
    FOR_EACH (other, *entries)
        if (plan->variants.items[entry.variant].role == ROLE_CONTROL &&
            plan->variants.items[other->variant].role == ROLE_BASELINE &&
            other->build == entry.build)
            return plan_entry_index(plan, *other);
    return plan_entry_index(plan, entry);
}

/* Adds the next step to the group. It reuses the vectors of the step that had this slot before. */
static struct step *add_step(struct schedule *schedule) {
    const struct plan_step planned = *schedule->next++;
    const struct entries entries = plan_entries(schedule->plan, planned);
    struct pace *paces = schedule->paces + planned.workload * schedule->contenders->count;
    struct step *step = &schedule->group[schedule->group_count++];
    *step = (struct step){.plan = schedule->plan,
                          .planned = planned,
                          .pool = &schedule->pools[planned.workload],
                          .hosts = &schedule->hosts,
                          .states = step->states,
                          .rows = step->rows,
                          .pilot_seconds = schedule->pilot_seconds};
    step->states.count = step->rows.count = 0;
    FOR_EACH (entry, entries) {
        const size_t index = plan_entry_index(schedule->plan, *entry);
        if (!run_stop(schedule->run, planned.workload, *entry))
            PUSH(step->states, (struct contender_state){
                                   .entry = *entry,
                                   .contender = &schedule->contenders->items[index],
                                   .pace = &paces[pace_index(schedule->plan, &entries, *entry)]});
    }
    return step;
}

/* Removes the contenders that have stopped from all steps of the group. */
static void drop_stopped(struct schedule *schedule) {
    for (struct step *step = schedule->group; step < schedule->group + schedule->group_count;
         step++) {
        size_t kept = 0;
        FOR_EACH (state, step->states)
            if (run_stop(schedule->run, step->planned.workload, state->entry))
                free(state->tally.best_slices);
            else
                step->states.items[kept++] = *state;
        step->states.count = kept;
    }
}

static void end_group(struct schedule *schedule) {
    for (struct step *step = schedule->group; step < schedule->group + schedule->group_count;
         step++)
        FOR_EACH (state, step->states)
            free(state->tally.best_slices);
    schedule->group_count = 0;
    schedule->group_seconds = 0;
    shared_buffer_clear(&schedule->hosts.buffer);
    malloc_trim(0); /* a smaller heap makes each fork cheaper */
}

/* Calls the function, and retries without any contender that proves wrong, if the run may go on. */
static bool attempt(struct schedule *schedule, struct step *step, step_function *function,
                    struct error *error) {
    for (;;) {
        struct error secondary;
        bool has_stop = false, has_wrong = false;
        step->rows.count = 0;
        const bool ok = function(step, error);
        FOR_EACH (state, step->states) {
            has_stop |= state->stop != NULL;
            has_wrong |= state->fault != FAULT_NONE;
        }
        const bool goes_on = schedule->on_wrong == WRONG_IS_WITHDRAWN;
        const bool saved = !has_stop || stops_save(schedule->run, step, goes_on,
                                                   &schedule->progress, ok ? error : &secondary);
        if (has_stop)
            drop_stopped(schedule);
        if (!saved || (!ok && !(has_wrong && goes_on)))
            return failure_within(error, "%s", workload_title(step->pool->workload));
        if (ok)
            return true;
    }
}

static bool save_rows(struct schedule *schedule, struct step *step, struct error *error) {
    rows_sort(&step->rows);
    return run_warn(schedule->run, &step->warnings, error) &&
           run_append(schedule->run, (enum table_id)step->planned.measurement, &step->rows, error);
}

static bool save_timings(struct schedule *schedule, struct error *error) {
    bool ok = true, is_stale = false;
    for (struct step *step = schedule->group; ok && step < schedule->group + schedule->group_count;
         step++) {
        timing_end(step);
        rows_sort(&step->rows);
        ok = run_warn(schedule->run, &step->warnings, error) &&
             weighing_save(schedule->run, step, error) &&
             stops_save_other_answers(schedule->run, step, error) &&
             basis_append(schedule->run, step->planned.workload, &step->rows, &is_stale, error);
    }
    return ok && (!is_stale || run_rewrite(schedule->run, TABLE_TIMINGS, error));
}

/* Passes over the steps that are not to be taken, and says whether any is left. */
static bool has_next(struct schedule *schedule) {
    const double seconds = clock_seconds() - schedule->progress.started + schedule->group_seconds;
    const struct plan_step *next = schedule->next;
    const bool begins_round = next < schedule->end && next > schedule->progress.steps->items &&
                              next->round > next[-1].round;
    if (begins_round && next->round <= schedule->last_round &&
        plan_time_is_up(schedule->plan, next->round - 1, seconds)) {
        schedule->last_round = next->round - 1;
        progress_note(&schedule->progress,
                      text_format("Time is up after %u rounds; --rounds chooses their number.",
                                  schedule->last_round));
    }
    while (schedule->next < schedule->end && schedule->next->round > schedule->last_round)
        schedule->next++;
    return schedule->next < schedule->end &&
           clock_seconds() + schedule->group_seconds <= schedule->cutoff;
}

/* If earlier steps overran, later ones are shortened, but by no more than half. The time spent on
 * pacing, and a sequence's `extra_seconds`, do not count as overrun. */
static bool begin_timing(struct schedule *schedule, struct error *error) {
    const double planned = schedule->plan->workloads.items[schedule->next->workload].seconds;
    const double before = clock_seconds(),
                 left = schedule->deadline - before - schedule->group_seconds;
    const double share = fmin(fmax(left / schedule->seconds_planned, 0.5), 1);
    schedule->seconds_planned -= planned;
    progress_show(&schedule->progress, schedule->next, 0);
    if (!open_pool(schedule, *schedule->next, error))
        return failure_within(
            error, "%s",
            workload_title(&schedule->plan->workloads.items[schedule->next->workload]));
    if (schedule->pools[schedule->next->workload].surveyed == 0) {
        progress_show(&schedule->progress, schedule->next++, 1);
        return true;
    }
    struct step *step = add_step(schedule);
    step->seconds = share * planned;
    const bool is_first = step->states.count && step->states.items->pace->seconds == 0;
    if (!attempt(schedule, step, timing_begin, error))
        return false;
    const double drawing =
        step->pool->draw_seconds * (schedule->hosts.buffer.count - step->first_input);
    schedule->deadline +=
        step->sequence.extra_seconds + (is_first ? clock_seconds() - before - drawing : 0);
    schedule->group_seconds += fmax(step->sequence.seconds - drawing, 0);
    return true;
}

static bool has_runtime(const struct schedule *schedule, struct plan_step step) {
    FOR_EACH (variant, schedule->plan->workloads.items[step.workload].planned[MEASURE_SOLVE])
        if (schedule->plan->variants.items[*variant].runtime)
            return true;
    return false;
}

/* A runtime is warmed for one workload at a time, so a step that has one is a group by itself. */
static bool group_takes_next(struct schedule *schedule) {
    const struct shared_buffer *buffer = &schedule->hosts.buffer;
    if (!has_next(schedule) || schedule->next->measurement != MEASURE_SOLVE)
        return false;
    if (schedule->group_count == 0)
        return true;
    const size_t rounds = schedule->next->round - schedule->group->planned.round + 1;
    return !has_runtime(schedule, schedule->group->planned) &&
           !has_runtime(schedule, *schedule->next) && schedule->group_seconds < group_seconds &&
           buffer->used < GROUP_BYTES && buffer->count < GROUP_INPUTS &&
           schedule->group_count < GROUP_STEPS &&
           (rounds == 1 || rounds * schedule->programs <= GROUP_HOSTS);
}

static bool check_quota(const struct schedule *schedule, struct error *error) {
    struct names warnings = {0};
    if (machine_throttles() > schedule->throttles)
        PUSH(warnings, "A CPU quota of the container or service held the run back, so it may have "
                       "met cold caches and a changing clock.");
    return run_warn(schedule->run, &warnings, error);
}

static bool time_group(struct schedule *schedule, struct error *error) {
    bool ok = true;
    host_pool_retire(&schedule->hosts, schedule->next->round);
    while (ok && group_takes_next(schedule))
        ok = begin_timing(schedule, error);
    struct step *const first = schedule->group, *const end = first + schedule->group_count;
    for (uint32_t replay = 1; replay <= SEQUENCE_MOST_REPLAYS; replay++)
        for (struct step *step = first; ok && step < end; step++) {
            step->replays = replay;
            progress_show(&schedule->progress, &step->planned, 1.0 / SEQUENCE_MOST_REPLAYS);
            ok = attempt(schedule, step, timing_replay, error);
        }
    ok = ok && save_timings(schedule, error);
    end_group(schedule);
    return ok && check_quota(schedule, error);
}

static bool take_other_step(struct schedule *schedule, struct error *error) {
    static step_function *const measure[MEASUREMENT_KINDS] = {
        [MEASURE_PROCESS] = step_time_processes,
        [MEASURE_COUNTS] = step_count,
        [MEASURE_HARDWARE] = step_read_hardware};
    host_pool_retire(&schedule->hosts, UINT32_MAX);
    progress_show(&schedule->progress, schedule->next, 1);
    struct step *step = add_step(schedule);
    const bool ok =
        (open_pool(schedule, step->planned, error) ||
         failure_within(
             error, "%s",
             workload_title(&schedule->plan->workloads.items[step->planned.workload]))) &&
        (step->pool->surveyed == 0 ||
         (attempt(schedule, step, measure[step->planned.measurement], error) &&
          save_rows(schedule, step, error)));
    end_group(schedule);
    return ok;
}

/* A failed timing ends the run. Any other failure ends only its own kind of measurement. */
static bool take_steps(struct schedule *schedule, struct error *error) {
    bool ok = true;
    while (has_next(schedule)) {
        const enum measurement measurement = schedule->next->measurement;
        struct error later, *own = ok ? error : &later;
        if ((measurement == MEASURE_SOLVE ? time_group : take_other_step)(schedule, own))
            continue;
        ok = false;
        if (own == &later)
            error_append(error, "\n%s", later.message);
        if (measurement == MEASURE_SOLVE || !interrupt_check(&later))
            break;
        while (schedule->next < schedule->end && schedule->next->measurement == measurement)
            schedule->next++;
    }
    return ok;
}

static size_t count_programs(const struct contenders *contenders) {
    size_t count = 0;
    FOR_EACH (contender, *contenders) {
        const struct contender *first = contenders->items;
        while (first->program != contender->program)
            first++;
        count += first == contender;
    }
    return count;
}

bool schedule_finish(struct run *run, const struct contenders *contenders, enum on_wrong on_wrong,
                     FILE *log, struct error *error) {
    return schedule_until(run, contenders, on_wrong, INFINITY, log, error);
}

bool schedule_until(struct run *run, const struct contenders *contenders, enum on_wrong on_wrong,
                    double cutoff, FILE *log, struct error *error) {
    const struct plan *plan = &run->manifest.plan;
    const struct plan_steps steps = run_steps_left(run);
    if (steps.count == 0)
        return true;
    struct names warnings = {0};
    if (!run_tidy(run, error) ||
        (steps.items->round && !layouts_check(contenders, &warnings, error)))
        return false;
    struct schedule *schedule = arena_allocate(1, sizeof *schedule);
    *schedule = (struct schedule){
        .run = run,
        .plan = plan,
        .contenders = contenders,
        .programs = count_programs(contenders),
        .on_wrong = on_wrong,
        .progress = progress_start(log, plan, &steps),
        .pools = arena_allocate(plan->workloads.count, sizeof(struct input_pool)),
        .paces = arena_allocate(plan->workloads.count * contenders->count, sizeof(struct pace)),
        .pilot_seconds = pace_pilot_seconds(plan),
        .throttles = machine_throttles(),
        .next = steps.items,
        .end = steps.items + steps.count,
        .last_round = plan->rounds,
        .cutoff = cutoff};
    core_pin(&warnings);
    FOR_EACH (warning, warnings)
        progress_note(&schedule->progress, *warning);
    FOR_EACH (step, steps)
        schedule->seconds_planned +=
            step->round ? plan->workloads.items[step->workload].seconds : 0;
    schedule->deadline = clock_seconds() + schedule->seconds_planned;
    const bool ok = run_warn(run, &warnings, error) && take_steps(schedule, error) &&
                    run_end_with(run, schedule->last_round, error);
    host_pool_close(&schedule->hosts);
    progress_end(&schedule->progress);
    run_settle(run);
    return ok;
}

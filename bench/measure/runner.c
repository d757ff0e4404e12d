#include "bench/measure/runner.h"

#include <inttypes.h>
#include <string.h>

#include "bench/measure/core.h"
#include "bench/measure/hardware.h"
#include "bench/measure/progress.h"
#include "bench/measure/stage.h"
#include "bench/support/interrupt.h"

/* What is kept of a workload from step to step. */
struct track {
    struct pool pool;
    double *paces; /* by build and variant */
};

struct runner {
    struct run *run;
    const struct plan *plan;
    const struct materials *materials;
    struct track *tracks;
    struct progress progress;
    struct stage *stage;
    enum on_wrong on_wrong;
};

static bool open_track(struct runner *runner, size_t index, struct error *error) {
    const struct plan *plan = runner->plan;
    struct track *track = &runner->tracks[index];
    struct row survey = {.key.workload = index};
    track->paces = arena_allocate(plan->builds.count * plan->variants.count, sizeof(double));
    return pool_prepare(&track->pool, &plan->workloads.items[index],
                        &runner->materials->boards[index], plan->seed, &survey, error) &&
           (run_survey(runner->run, index) ||
            run_append(runner->run, TABLE_SURVEYS, &(struct rows){.items = &survey, .count = 1},
                       error));
}

static struct step_context context_of(const struct runner *runner, struct plan_step step) {
    const struct plan *plan = runner->plan;
    const struct entries entries = plan_entries(plan, step);
    struct track *track = &runner->tracks[step.workload];
    struct step_context context = {.plan = plan,
                                   .step = step,
                                   .workload = &plan->workloads.items[step.workload],
                                   .pool = &track->pool,
                                   .stage = runner->stage,
                                   .players = arena_allocate(entries.count, sizeof(struct player))};
    FOR_EACH (entry, entries)
        if (!run_stop(runner->run, step.workload, *entry))
            context.players[context.player_count++] = (struct player){
                .entry = *entry,
                .contender = &runner->materials->builds[entry->build].items[entry->variant],
                .pace = &track->paces[entry->build * plan->variants.count + entry->variant]};
    return context;
}

/* A wrong solution loses all its timings in that build. Any other stop takes only the larger boards
 * of the same kind with it, as each hang would cost its whole time limit. */
static void add_stops(const struct runner *runner, const struct workload *failed,
                      const struct player *player, struct rows *stops) {
    const char *elsewhere =
        player->wrong
            ? text_format("was withdrawn, as it %s on %s", player->stop, workload_title(failed))
            : text_format("was not tried, as it stopped at n=%" PRId64, failed->size);
    FOR_EACH (workload, runner->plan->workloads) {
        const size_t index = (size_t)(workload - runner->plan->workloads.items);
        const bool same_but_larger = workload->size >= failed->size &&
                                     workload->density == failed->density &&
                                     strcmp(workload->family, failed->family) == 0;
        if ((player->wrong || same_but_larger) && strcmp(workload->problem, failed->problem) == 0 &&
            indices_have(&workload->builds, player->entry.build) &&
            !run_stop(runner->run, index, player->entry))
            PUSH(*stops, (struct row){.key = {index, player->entry.variant, player->entry.build, 0},
                                      .text = workload == failed ? player->stop : elsewhere});
    }
}

static bool save_wrong(struct run *run, const struct workload *workload,
                       const struct player *player, struct error *error) {
    for (size_t index = 0; index < run->roster.count; index++) {
        struct roster_row *row = &run->roster.items[index];
        if (strcmp(row->variant, player->contender->name) != 0)
            continue;
        row->status = STATUS_WRONG;
        row->cause = text_format("%s on %s", player->stop, workload_title(workload));
    }
    return roster_save(&run->roster, run->folder, error);
}

static bool has_wrong(const struct step_context *context) {
    for (size_t index = 0; index < context->player_count; index++)
        if (context->players[index].wrong)
            return true;
    return false;
}

/* Rows that a stop makes void are ignored on loading, should they not get removed here. */
static bool save_stops(struct runner *runner, const struct step_context *context,
                       struct error *error) {
    struct rows stops = {0};
    for (size_t index = 0; index < context->player_count; index++) {
        const struct player *player = &context->players[index];
        if (!player->stop)
            continue;
        add_stops(runner, context->workload, player, &stops);
        if (player->wrong && !save_wrong(runner->run, context->workload, player, error))
            return false;
        if (!player->wrong || runner->on_wrong == WRONG_IS_WITHDRAWN)
            progress_note(&runner->progress,
                          text_format("%s: %s %s", workload_title(context->workload),
                                      contender_title(player->contender), player->stop));
    }
    return stops.count == 0 ||
           (run_append(runner->run, TABLE_STOPS, &stops, error) && run_tidy(runner->run, error));
}

static bool take_step(struct runner *runner, struct plan_step step, struct error *error) {
    static step_function *const measure[MEASUREMENT_KINDS] = {
        [MEASURE_SOLVE] = step_time_round,
        [MEASURE_PROCESS] = step_time_processes,
        [MEASURE_COUNTS] = step_count,
        [MEASURE_HARDWARE] = step_read_hardware};
    const struct pool *pool = &runner->tracks[step.workload].pool;
    if (!pool->puzzle) {
        if (!open_track(runner, step.workload, error))
            return false;
        if (pool->surveyed == 0)
            progress_note(
                &runner->progress,
                text_format("%s: the density is too high for the size; not timed",
                            workload_title(&runner->plan->workloads.items[step.workload])));
    }
    if (pool->surveyed == 0)
        return true;
    struct step_context context = context_of(runner, step);
    while (!measure[step.measurement](&context, error)) {
        struct error secondary;
        if (!save_stops(runner, &context, &secondary) || !has_wrong(&context) ||
            runner->on_wrong == WRONG_ENDS_RUN)
            return false;
        context = context_of(runner, step);
    }
    rows_sort(&context.rows);
    return save_stops(runner, &context, error) &&
           run_append(runner->run, (enum table_id)step.measurement, &context.rows, error);
}

/* A failure ends its own kind of measurement. Only that of a timing ends the others too. */
static bool take_steps(struct runner *runner, const struct plan_steps *steps, struct error *error) {
    bool ok = true, failed[MEASUREMENT_KINDS] = {false};
    FOR_EACH (step, *steps) {
        struct error later, *own = ok ? error : &later;
        if (failed[step->measurement])
            continue;
        if (step->round != runner->stage->round)
            stage_close(runner->stage);
        progress_show(&runner->progress, *step);
        if (take_step(runner, *step, own))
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

bool runner_finish(struct run *run, const struct materials *materials, enum on_wrong on_wrong,
                   FILE *log, struct error *error) {
    const struct plan *plan = &run->manifest.plan;
    const struct plan_steps steps = run_steps_left(run);
    if (steps.count == 0)
        return true;
    if (!run_tidy(run, error))
        return false;
    struct runner runner = {run,
                            plan,
                            materials,
                            arena_allocate(plan->workloads.count, sizeof(struct track)),
                            progress_start(log, plan, &steps),
                            &(struct stage){0},
                            on_wrong};
    if (!core_claim())
        progress_note(&runner.progress,
                      "Other runs hold every core that this one may use, so it has to share one.");
    const bool ok = take_steps(&runner, &steps, error);
    stage_close(runner.stage);
    progress_end(&runner.progress);
    run_settle(run);
    return ok;
}

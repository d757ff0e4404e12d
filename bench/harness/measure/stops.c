#include "bench/harness/measure/stops.h"

#include <inttypes.h>

/* A wrong solution loses all its timings in that build. Any other stop also covers the larger sizes
 * of the same family, because each further hang would cost a whole time limit. */
static void add_stops(const struct run *run, const struct workload *failed,
                      const struct contender_state *state, struct rows *stops) {
    const struct plan *plan = &run->manifest.plan;
    const char *elsewhere =
        state->fault
            ? text_format("was withdrawn, as it %s on %s", state->stop, workload_title(failed))
            : text_format("was not tried, as it stopped at n=%" PRId64, failed->size);
    FOR_EACH (workload, plan->workloads) {
        const size_t index = (size_t)(workload - plan->workloads.items);
        const bool same_but_larger = workload->size >= failed->size &&
                                     workload->density == failed->density &&
                                     strcmp(workload->family, failed->family) == 0;
        if ((state->fault || same_but_larger) && strcmp(workload->problem, failed->problem) == 0 &&
            indices_have(&workload->builds, state->entry.build) &&
            !run_stop(run, index, state->entry))
            PUSH(*stops, (struct row){.key = {index, state->entry.variant, state->entry.build, 0},
                                      .text = workload == failed ? state->stop : elsewhere});
    }
}

static bool save_wrong(struct run *run, const struct workload *workload,
                       const struct contender_state *state, struct error *error) {
    FOR_EACH_MUTABLE (row, run->roster) {
        if (strcmp(row->variant, state->contender->name) != 0)
            continue;
        row->status = status_of_fault(state->fault);
        row->cause = text_format("%s on %s", state->stop, workload_title(workload));
    }
    return roster_save(&run->roster, run->folder, error);
}

bool stops_save_other_answers(struct run *run, const struct step *step, struct error *error) {
    struct rows rows = {0};
    FOR_EACH (state, step->states)
        if (state->pace->other_answer &&
            !run_remark(run, TABLE_OTHER_ANSWERS, step->planned.workload, state->entry))
            PUSH(rows, (struct row){.key = {step->planned.workload, state->entry.variant,
                                            state->entry.build, 0},
                                    .text = state->pace->other_answer});
    return run_append(run, TABLE_OTHER_ANSWERS, &rows, error);
}

/* run_tidy removes the rows that a stop makes void. After a crash, run_load ignores them. */
bool stops_save(struct run *run, const struct step *step, bool goes_on,
                const struct progress *progress, struct error *error) {
    const struct workload *workload = &step->plan->workloads.items[step->planned.workload];
    struct rows stops = {0};
    FOR_EACH (state, step->states) {
        if (!state->stop)
            continue;
        add_stops(run, workload, state, &stops);
        if (state->fault && !save_wrong(run, workload, state, error))
            return false;
        if (!state->fault || goes_on)
            progress_note(progress, text_format("%s: %s %s", workload_title(workload),
                                                contender_title(state->contender), state->stop));
        if (state->repeat)
            progress_note(progress, text_format("To repeat it: %s", state->repeat));
    }
    return run_append(run, TABLE_STOPS, &stops, error) && run_tidy(run, error);
}

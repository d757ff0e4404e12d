/* Peak heap, and cachegrind's counts for the calls alone, over the surveyed inputs. */
#include <math.h>

#include "bench/harness/measure/cachegrind.h"
#include "bench/harness/measure/input_pool.h"
#include "bench/harness/measure/step.h"

/* The simulation is some 40 times slower than the machine. A user's code that needs longer than
 * this for the inputs is simulated only if the run has nothing else to measure. */
static const double longest_seconds = 0.5;

static void add_site(const struct site *site, void *row) {
    for (enum count count = 0; count < COUNT_KINDS; count++)
        ((struct row *)row)->values[count] += site->counts[count];
}

static void leave_uncounted(struct step *step, const struct contender_state *state, struct row row,
                            const char *cause) {
    for (enum count count = COUNT_PEAK_BYTES + 1; count < COUNT_KINDS; count++)
        row.values[count] = NAN;
    row.text = "";
    PUSH(step->rows, row);
    names_add(&step->warnings, text_format("%s has no counts of instructions or misses, as %s.",
                                           contender_title(state->contender), cause));
}

/* The contender has already run without valgrind, so if it ends now, that is the tool's doing. */
static bool simulate(struct step *step, struct contender_state *state, const char *const *launcher,
                     struct row row, struct error *error) {
    const struct contender *contender = state->contender;
    const uint32_t end = contender->problem->unbatched ? 2 : step->hosts->buffer.count;
    /* The first input warms the simulated caches, as timing warms the real ones. */
    const struct question count = {.operation = OPERATION_COUNT, .calls = {0, 1, end, end - 1}};
    struct outcome outcome;
    if (!step_ask(step, state, (struct host){.launcher = launcher}, count, &outcome, error))
        return false;
    if (state->stop)
        return true;
    if (outcome.fault && contender->program->from_user && contender->role != ROLE_YARDSTICK &&
        (cachegrind_met_foreign_instruction(outcome.what) ||
         cachegrind_met_foreign_instruction(outcome.said))) {
        leave_uncounted(step, state, row,
                        "valgrind cannot run some of its instructions, such as those of AVX-512");
        return true;
    }
    if (outcome.fault)
        return failure(error, ERROR_FAILED, "%s %s: %s", launcher[0], outcome.what, outcome.said);
    if (!cachegrind_read(&outcome.reply, add_site, &row, error))
        return false;
    for (enum count each = COUNT_PEAK_BYTES + 1; each < COUNT_KINDS; each++)
        row.values[each] =
            fmax(row.values[each], 0) / (step->pool->workload->units * count.calls.batch);
    row.text = "cachegrind";
    PUSH(step->rows, row);
    return true;
}

static bool count_one(struct step *step, struct contender_state *state, const char *const *launcher,
                      struct error *error) {
    const bool may_leave_out =
        state->contender->program->from_user && step->pool->workload->planned[MEASURE_SOLVE].count;
    const struct question weigh = {.operation = OPERATION_WEIGH,
                                   .calls = {1, 1, step->hosts->buffer.count, 1,
                                             .stop_after = may_leave_out ? longest_seconds : 0}};
    struct outcome outcome;
    if (!step_ask(step, state, (struct host){.metered = true}, weigh, &outcome, error))
        return false;
    struct row row = step_row(step, state);
    row.values[COUNT_PEAK_BYTES] =
        outcome.reply.peak_bytes < 0 ? NAN : (double)outcome.reply.peak_bytes;
    if (!state->stop && outcome.reply.cut_short)
        leave_uncounted(step, state, row,
                        "it is too slow to be simulated; --only counts takes them all the same");
    return state->stop || outcome.reply.cut_short || simulate(step, state, launcher, row, error);
}

bool step_count(struct step *step, struct error *error) {
    const char *const *launcher = cachegrind_launcher(false);
    bool ok = pool_fill_counted(step->pool, 1, &step->hosts->buffer, error);
    FOR_EACH_MUTABLE (state, step->states) {
        if (state != step->states.items &&
            state->contender->program != state[-1].contender->program)
            host_pool_retire(step->hosts, UINT32_MAX); /* valgrind takes much memory */
        ok = ok && count_one(step, state, launcher, error);
    }
    return ok;
}

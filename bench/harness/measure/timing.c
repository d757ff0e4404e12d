#include "bench/harness/measure/timing.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "bench/harness/measure/input_pool.h"
#include "bench/harness/measure/pace.h"
#include "bench/harness/measure/weighing.h"
#include "bench/harness/support/clock.h"
#include "bench/harness/support/numbers.h"
#include "bench/harness/support/shuffle.h"

enum { HEAP_ALIGNMENT = 16, MOST_RETAKES = 3 };

/* A runtime keeps its process from replay to replay, and could remember an answer. So if the step
 * has a runtime, every replay gets its own inputs. */
static struct sequence choose_sequence(const struct step *step) {
    static struct paces paces;
    const struct input_pool *pool = step->pool;
    paces.count = 0;
    FOR_EACH (state, step->states)
        if (!state->stop)
            PUSH(paces, *state->pace);
    if (paces.count == 0)
        return (struct sequence){0};
    return sequence_choose(&paces, (struct sequence_terms){
                                       .seconds = step->seconds,
                                       .bytes = pool->workload->bytes,
                                       .draw_seconds = pool->draw_seconds,
                                       .listed = (uint32_t)pool->listed.count,
                                       .stretch = step->planned.round % 2 ? step->plan->stretch : 1,
                                       .fresh = step_has_runtime(step)});
}

/* The inputs to warm up on are fresh too. What they teach the branch predictor moves a time by up
 * to 4%, and that luck belongs in the interval. */
static bool add_inputs(struct step *step, struct error *error) {
    const struct sequence *sequence = &step->sequence;
    struct input_pool *pool = step->pool;
    struct shared_buffer *buffer = &step->hosts->buffer;
    const size_t each = sequence->warm_inputs + sequence->inputs;
    const size_t count = each * (sequence->terms.fresh ? sequence->replays : 1);
    const double started = clock_seconds();
    step->first_input = buffer->count;
    const bool ok =
        pool->listed.count
            ? pool_add(pool, step_layout(step) * count, count, buffer, error)
            : pool_draw(pool, &(uint64_t){pool_round_seed(step->plan->seed, step->planned.round)},
                        count, buffer, error);
    pool->draw_seconds =
        count ? pool_seconds_each(pool, clock_seconds() - started, count) : pool->draw_seconds;
    step->sequence.extra_seconds += pool->start_seconds;
    return ok;
}

bool timing_begin(struct step *step, struct error *error) {
    struct shared_buffer *buffer = &step->hosts->buffer;
    /* A runtime would have to start again if the buffer grew. */
    const size_t room = step_has_runtime(step) ? 2 * (size_t)SEQUENCE_MOST_BYTES +
                                                     2 * (size_t)SEQUENCE_MOST_REPLAYS *
                                                         (size_t)step->pool->workload->bytes
                                               : 0;
    if (!shared_buffer_reserve(buffer, room, error) || !pace_learn(step, error))
        return false;
    if (step->planned.round == 1 && step->pool->problem->is_weighed && !weighing_take(step, error))
        return false;
    step->random = step_random(step);
    step->sequence = choose_sequence(step);
    step->sequence.phase = (double)(random_next(&step->random) % 1024) / 1024;
    step->heap_offset =
        HEAP_ALIGNMENT * (uint32_t)(1 + random_next(&step->random) % (PAGE_BYTES / HEAP_ALIGNMENT));
    FOR_EACH_MUTABLE (state, step->states)
        if (!state->stop)
            state->share = sequence_share(&step->sequence, *state->pace);
    FOR_EACH (state, step->states)
        if (state->share.calls > step->sequence.inputs && !step->pool->listed.count &&
            !step->pool->workload->path && state->contender->role != ROLE_CONTROL)
            PUSH(step->warnings,
                 text_format(
                     "On %s, the slow calls of %s are so rare that it met each input several times "
                     "in a process, so a cache or the branch predictor may have learnt them.",
                     workload_title(step->pool->workload), state->contender->name));
    return add_inputs(step, error);
}

/* All contenders start their timed calls on the same input. A runtime cannot repeat its inputs. */
static struct calls calls_of(const struct step *step, const struct contender_state *state) {
    const struct sequence *sequence = &step->sequence;
    const struct share share = state->share;
    const uint32_t set = sequence->terms.fresh ? state->tally.replays : 0;
    const uint32_t measured = step->first_input + set * (sequence->warm_inputs + sequence->inputs) +
                              sequence->warm_inputs;
    const uint32_t inputs = least_of(share.calls, sequence->inputs);
    const bool goes_round = !state->contender->program->runtime;
    return (struct calls){.first = measured - least_of(share.warm_calls, sequence->warm_inputs),
                          .measured = measured,
                          .end = measured + inputs,
                          .batch = sequence->batch,
                          .warm_calls = goes_round ? share.warm_calls : 0,
                          .measured_calls = goes_round ? share.calls : inputs,
                          .slice = goes_round && !sequence->terms.fresh ? share.slice : UINT32_MAX};
}

static uint32_t slices_in(struct calls calls) {
    return (calls.measured_calls - 1) / calls.slice + 1;
}

static bool add_replay(struct tally *tally, const struct usage *usage, const double *slices,
                       uint32_t count, struct error *error) {
    if (!tally->best_slices && !(tally->best_slices = calloc(count, sizeof *slices)))
        return failure(error, ERROR_FAILED, "cannot hold the timings in memory: %s",
                       strerror(errno));
    const bool is_first = tally->replays++ == 0;
    for (uint32_t slice = 0; slice < count; slice++)
        tally->best_slices[slice] =
            is_first ? slices[slice] : fmin(tally->best_slices[slice], slices[slice]);
    tally->least_gross_seconds =
        is_first ? usage->gross_seconds : fmin(tally->least_gross_seconds, usage->gross_seconds);
    tally->usage.seconds += usage->seconds;
    tally->usage.cpu_seconds += usage->cpu_seconds;
    tally->usage.prepare_seconds += usage->prepare_seconds;
    tally->usage.calls += usage->calls;
    tally->usage.page_faults += usage->page_faults;
    tally->usage.waits += usage->waits;
    return true;
}

/* A replay during which snakebench was suspended is taken again, up to MOST_RETAKES times. */
static bool replay_one(struct step *step, struct contender_state *state, struct error *error) {
    const struct question question = {.operation = OPERATION_TIME,
                                      .calls = calls_of(step, state),
                                      .heap_offset = step->heap_offset,
                                      .pinned = !step->pool->parallel};
    struct outcome outcome = {.was_paused = true};
    for (uint32_t takes = 0; outcome.was_paused && !state->stop && takes <= MOST_RETAKES; takes++)
        if (!step_ask(step, state, step_model(step, state->contender), question, &outcome, error))
            return false;
    if (state->stop)
        return true;
    struct usage *usage = &outcome.reply.usage;
    const double *slices = step->hosts->buffer.exchange->slices;
    if (state->contender->program->runtime) {
        usage->calls = question.calls.measured_calls;
        usage->gross_seconds = usage->seconds;
        slices = &usage->seconds;
    }
    step->pool->parallel |= outcome.reply.parallel;
    state->tally.set_up_seconds += outcome.reply.set_up_seconds;
    return add_replay(&state->tally, usage, slices, slices_in(question.calls), error);
}

bool timing_replay(struct step *step, struct error *error) {
    SHUFFLE(step->states, 0, &step->random);
    FOR_EACH_MUTABLE (state, step->states)
        if (!state->stop && state->tally.replays < least_of(step->replays, state->share.replays) &&
            !replay_one(step, state, error))
            return false;
    return true;
}

static double nanoseconds_of(double seconds, double calls) {
    return nearbyint(1e12 * fmax(seconds / calls, PACE_LEAST_SECONDS)) / 1000; /* as it is stored */
}

static struct row row_of(const struct step *step, const struct contender_state *state) {
    const struct tally *tally = &state->tally;
    const struct usage *usage = &tally->usage;
    const double calls = (double)usage->calls;
    const bool is_counted = !state->contender->program->runtime;
    double best_seconds = 0;
    for (uint32_t slice = 0; slice < slices_in(calls_of(step, state)); slice++)
        best_seconds += tally->best_slices[slice];

    struct row row = step_row(step, state);
    double *values = row.values;
    values[TIMING_SOLVES] = calls / tally->replays;
    values[TIMING_REPLAYS] = tally->replays;
    values[TIMING_BEST_NS] = nanoseconds_of(best_seconds, values[TIMING_SOLVES]);
    values[TIMING_MEAN_NS] = values[TIMING_NS] = nanoseconds_of(usage->seconds, calls);
    for (uint32_t layout = 0; layout < LAYOUT_COUNT; layout++)
        values[TIMING_LAYOUT_NS + layout] =
            layout == step_layout(step) % LAYOUT_COUNT ? values[TIMING_NS] : NAN;
    values[TIMING_PREPARE_NS] =
        usage->prepare_seconds > 0 ? 1e9 * usage->prepare_seconds / calls : NAN;
    values[TIMING_SET_UP_NS] =
        tally->set_up_seconds > 0 ? 1e9 * tally->set_up_seconds / tally->replays : NAN;
    values[TIMING_CPU_NS] =
        is_counted && step->pool->parallel ? nanoseconds_of(usage->cpu_seconds, calls) : NAN;
    values[TIMING_PAGE_FAULTS] = is_counted ? (double)usage->page_faults / calls : NAN;
    values[TIMING_WAITS] = is_counted ? (double)usage->waits / calls : NAN;
    return row;
}

void timing_end(struct step *step) {
    FOR_EACH (state, step->states) {
        if (state->stop || state->tally.replays == 0)
            continue;
        const struct row row = row_of(step, state);
        PUSH(step->rows, row);
        state->pace->seconds =
            fmax(state->tally.least_gross_seconds / row.values[TIMING_SOLVES], PACE_LEAST_SECONDS);
    }
}

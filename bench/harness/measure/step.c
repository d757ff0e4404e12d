#include "bench/harness/measure/step.h"

#include <inttypes.h>
#include <math.h>

#include "bench/harness/contender/layouts.h"
#include "bench/harness/measure/input_pool.h"

/* The time limit of a call, which is over a hundred times what a plain search needs. A built-in
 * variant gets more, because some are slow by design and exceeding the limit ends the run. */
static const double base_seconds = 2, seconds_per_byte = 0.5e-6, simulation_slowdown = 100;
static const double built_in_slowdown = 4;
static const double pace_margin = 2; /* a call may always take this many times its known pace */
enum { MEMORY_PER_BYTE = 256 };

uint32_t step_layout(const struct step *step) {
    return step->planned.round ? (step->planned.round - 1) / step->pool->workload->every : 0;
}

struct host step_model(const struct step *step, const struct contender *contender) {
    return (struct host){.program = contender->program,
                         .file = layout_file(contender, step_layout(step))};
}

/* A runtime shows no progress within a batch, so its limit is for the whole question. An input may
 * bring a limit of its own. */
static struct question with_limits(const struct step *step, const struct contender_state *state,
                                   const struct host *host, struct question question) {
    const struct program *program = state->contender->program;
    const double bytes = step->pool->workload->bytes;
    const double slowdown = program->from_user ? fmax(program->slowdown, 1) : built_in_slowdown;
    const bool has_own_limits =
        host->buffer->inputs[question.calls.first].seconds > 0 && !host->launcher;
    const double each = fmax(has_own_limits ? 0 : seconds_per_byte * bytes * slowdown,
                             pace_margin * state->pace->seconds);
    question.for_each_call = !program->runtime && !host->launcher;
    const uint32_t calls = question.for_each_call ? 1 : question.calls.end - question.calls.first;
    question.seconds = (base_seconds + each * calls) * (host->launcher ? simulation_slowdown : 1);
    question.bytes = HOST_BASE_MEMORY + MEMORY_PER_BYTE * (uint64_t)bytes;
    return question;
}

/* The calls that the worker was asked for, as `verify` can make them again. */
static struct trial_sequence sequence_of(struct calls calls, uint32_t heap_offset) {
    const uint32_t warm = calls.measured - calls.first, measured = calls.end - calls.measured;
    struct trial_sequence sequence = {
        .inputs = {warm, measured},
        .calls = {calls.warm_calls ? calls.warm_calls : warm,
                  calls.measured_calls ? calls.measured_calls : measured},
        .batch = calls.batch,
        .heap_offset = heap_offset};
    if (warm == 0) {
        sequence.calls[1] += sequence.calls[0];
        sequence.calls[0] = 0;
    }
    return sequence;
}

/* Returns a command that repeats the failure. It names the one input if that also fails by itself,
 * and otherwise the whole sequence of calls. A hang is not tried again. */
static const char *repeat_of(const struct step *step, const struct contender *contender,
                             struct host *host, struct question question,
                             const struct outcome *failed) {
    const struct calls calls = question.calls;
    const struct input *input = &host->buffer->inputs[failed->input];
    struct outcome alone = {0};
    struct error ignored;
    const struct trial_sequence sequence = sequence_of(calls, question.heap_offset);
    question.heap_offset = 0;
    question.calls = (struct calls){
        .first = failed->input, .measured = failed->input + 1, .end = failed->input + 1};
    const bool fails_alone = failed->fault != FAULT_SLOW &&
                             host_ask(host, contender, question, &alone, &ignored) && alone.fault;
    struct trial_choice choice = trial_choice_of(step->pool->workload->family, input);
    if (!fails_alone) {
        choice.seed = host->buffer->inputs[calls.first].seed;
        choice.sequence = sequence;
    }
    return contender->problem->methods->repeat_command(contender, &choice);
}

static const char *cause_of(const struct step *step, const struct contender *contender,
                            struct question question, const struct outcome *outcome) {
    const struct input *input = &step->hosts->buffer.inputs[outcome->input];
    const uint32_t inputs = question.calls.end - question.calls.first;
    if (!roles[contender->role].solution && !step->pool->workload->file &&
        !step->pool->workload->by_name)
        return text_format("%s (seed %" PRIu64 ")", outcome->what, input->seed);
    if (outcome->fault == FAULT_WRONG && roles[contender->role].solution)
        return text_format("%s instead of %d", outcome->what, input->answer);
    return outcome->fault == FAULT_SLOW && !question.for_each_call && inputs > 1
               ? text_format("%s on %u %ss", outcome->what, inputs, contender->problem->terms.input)
               : outcome->what;
}

bool step_ask(struct step *step, struct contender_state *state, struct host model,
              struct question question, struct outcome *outcome, struct error *error) {
    const struct contender *contender = state->contender;
    const struct program *program = model.program = contender->program;
    struct host *host = host_pool_find(step->hosts, model, step->planned.round);
    question = with_limits(step, state, host, question);
    question.unchecked = state->pace->other_answer != NULL;
    if (!host_ask(host, contender, question, outcome, error))
        return false;
    const bool is_revision = tree_is_revision(program->tree);
    if (is_revision && outcome->fault == FAULT_WRONG && !question.unchecked) {
        state->pace->other_answer = cause_of(step, contender, question, outcome);
        return step_ask(step, state, model, question, outcome, error);
    }
    if (!outcome->fault || (outcome->fault == FAULT_ENDED && host->launcher))
        return true;
    if (contender->problem->methods->repeat_command && !is_revision)
        state->repeat = repeat_of(step, contender, host, question, outcome);
    host_stop(host);

    const char *cause = cause_of(step, contender, question, outcome);
    const bool excused =
        is_revision || (roles[contender->role].solution &&
                        (outcome->fault == FAULT_SLOW || outcome->fault == FAULT_HUNGRY ||
                         step->pool->workload->size > contender->problem->solution_size_limit));
    if (program->from_user || excused) {
        state->stop = cause;
        state->fault = excused ? FAULT_NONE : outcome->fault;
    }
    return excused || failure(error, ERROR_FAILED, "%s %s%s%s", contender_title(contender), cause,
                              *outcome->said ? ": " : "", outcome->said);
}

bool step_has_runtime(const struct step *step) {
    FOR_EACH (state, step->states)
        if (state->contender->program->runtime)
            return true;
    return false;
}

struct row step_row(const struct step *step, const struct contender_state *state) {
    return (struct row){.key = {step->planned.workload, state->entry.variant, state->entry.build,
                                step->planned.round}};
}

struct random step_random(const struct step *step) {
    return random_stream(step->plan->seed,
                         (uint64_t)step->planned.workload << 32 | step->planned.round);
}

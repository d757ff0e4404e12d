#include "bench/measure/round.h"

#include <inttypes.h>
#include <math.h>

#include "bench/contender/layouts.h"

/* What a question may take: over a hundred times what a plain search needs. A built-in variant gets
 * more, as some are slow by design, in any build, and the limit ends the run. */
static const double base_seconds = 2, seconds_per_byte = 0.5e-6, simulation_slowdown = 100;
static const double built_in_slowdown = 4;
static const double pace_margin = 2; /* a slow one is not asked for more than it can do */
enum { MEMORY_PER_BYTE = 256 };

/* A module may load an input as a square of small blocks, each with the allocator's overhead. */
enum { OVERHEAD_PER_ROOT_BYTE = 32, HEAP_SLACK = 1 << 20 };

struct host *round_host(const struct round *round, const struct module *module) {
    for (size_t index = 0; index < round->hosts.count; index++)
        if (round->hosts.items[index].module == module)
            return &round->hosts.items[index];
    return NULL;
}

void round_set_hosts(struct round *round, struct host model, uint32_t layout, uint32_t inputs) {
    const double bytes = round->pool->workload->bytes;
    const double loaded = HEAP_SLACK + inputs * (bytes + OVERHEAD_PER_ROOT_BYTE * sqrt(bytes));
    model.buffer = &round->buffer;
    model.input_bytes = (uint64_t)bytes;
    FOR_EACH (state, round->states)
        if (!round_host(round, state->contender->module))
            PUSH(round->hosts, (struct host){.module = state->contender->module});
    FOR_EACH_MUTABLE (host, round->hosts) {
        if (host->running && host->module->in_runtime)
            continue;
        host_stop(host);
        model.module = host->module;
        model.file =
            layout == PLAIN_FILE
                ? NULL
                : layout_file(host->module, round->step.round ? round->step.round : 1, layout);
        *host = model;
    }
    FOR_EACH (state, round->states) {
        struct host *host = round_host(round, state->contender->module);
        const uint64_t needed = (uint64_t)(loaded + state->contender->heap_per_byte * bytes);
        host->heap_bytes = needed > host->heap_bytes ? needed : host->heap_bytes;
    }
}

bool round_ask(struct round *round, struct contender_state *state, struct question question,
               struct outcome *outcome, struct error *error) {
    const struct contender *contender = state->contender;
    const struct module *module = contender->module;
    const struct workload *workload = round->pool->workload;
    struct host *host = round_host(round, module);
    const uint32_t inputs = question.end - question.first;
    const double slowdown = module->from_user ? fmax(module->slowdown, 1) : built_in_slowdown;
    const double each =
        fmax(seconds_per_byte * workload->bytes * slowdown, pace_margin * *state->pace);
    question.bytes = HOST_BASE_MEMORY + MEMORY_PER_BYTE * (uint64_t)workload->bytes;
    question.seconds = (base_seconds + each * inputs) * (host->launcher ? simulation_slowdown : 1);
    if (contender->problem->file && !host->launcher) {
        question.for_each_call = true;
        question.seconds = base_seconds + pace_margin * *state->pace * question.batch;
    }
    if (!host_ask(host, contender, question, outcome, error))
        return false;
    if (!outcome->fault)
        return true;
    if (outcome->fault == FAULT_ENDED && host->launcher) /* it has already run without one */
        return failure(error, ERROR_FAILED, "%s %s: %s", host->launcher[0], outcome->what,
                       outcome->said);
    host_stop(host);
    const char *cause = outcome->what;
    if (outcome->fault == FAULT_WRONG && roles[contender->role].solution)
        cause = text_format("%s instead of %d", cause, round->buffer.inputs[outcome->input].answer);
    const struct input *input = &round->buffer.inputs[outcome->input];
    if (!roles[contender->role].solution && !workload->file)
        cause = text_format("%s (seed %" PRIu64 ")", cause, input->seed);
    else if (outcome->fault == FAULT_SLOW && inputs > 1)
        cause = text_format("%s on %u %ss", cause, inputs, contender->problem->terms.input);
    if (contender->problem->methods->repeat_command && !module->commit)
        state->repeat =
            contender->problem->methods->repeat_command(contender, workload->family, input);
    const bool excused =
        module->commit || (roles[contender->role].solution &&
                           (outcome->fault == FAULT_SLOW || outcome->fault == FAULT_HUNGRY ||
                            workload->size > contender->problem->solution_size_limit));
    if (module->from_user || excused) {
        state->stop = cause;
        state->fault = excused ? FAULT_NONE : outcome->fault;
    }
    return excused || failure(error, ERROR_FAILED, "%s %s%s%s", contender_title(contender), cause,
                              *outcome->said ? ": " : "", outcome->said);
}

struct row round_row(const struct round *round, const struct contender_state *state) {
    return (struct row){
        .key = {round->step.workload, state->entry.variant, state->entry.build, round->step.round}};
}

struct random round_random(const struct round *round) {
    return random_stream(round->plan->seed,
                         (uint64_t)round->step.workload << 32 | round->step.round);
}

void round_end(struct round *round) {
    FOR_EACH_MUTABLE (host, round->hosts)
        host_stop(host);
    shared_buffer_close(&round->buffer);
}

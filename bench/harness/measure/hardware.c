/* The pass that reads the CPU's own counters. The inputs are those that cachegrind counts. They are
 * taken as they are timed: after a warm-up on others, in batches that have just been copied, and in
 * every layout. */
#include "bench/harness/contender/layouts.h"
#include "bench/harness/measure/input_pool.h"
#include "bench/harness/measure/sequence.h"
#include "bench/harness/measure/step.h"

enum { LEAST_WARM_INPUTS = 2 };

bool step_read_hardware(struct step *step, struct error *error) {
    struct shared_buffer *buffer = &step->hosts->buffer;
    const uint32_t batch = sequence_batch(step->pool->workload->bytes, step->pool->call_seconds);
    const uint32_t warm = batch > LEAST_WARM_INPUTS ? batch : LEAST_WARM_INPUTS;
    bool ok = pool_fill_counted(step->pool, warm, buffer, error);
    const struct question question = {
        .operation = OPERATION_EVENTS, .calls = {0, warm, buffer->count, batch}, .pinned = true};
    const double units = step->pool->workload->units * (buffer->count - warm) * LAYOUT_COUNT;
    FOR_EACH_MUTABLE (state, step->states) {
        struct row row = step_row(step, state);
        for (uint32_t layout = 0; ok && !state->stop && layout < LAYOUT_COUNT; layout++) {
            struct outcome outcome;
            ok = step_ask(step, state, (struct host){.file = layout_file(state->contender, layout)},
                          question, &outcome, error);
            for (enum event event = 0; event < EVENT_KINDS; event++)
                row.values[event] += buffer->exchange->events[event] / units;
        }
        if (ok && !state->stop)
            PUSH(step->rows, row);
        host_pool_retire(step->hosts, UINT32_MAX);
    }
    return ok;
}

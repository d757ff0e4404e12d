/* The pass that reads the CPU's own counters. The inputs are those that cachegrind counts. They are
 * taken as they are timed: after a warm-up on others, in batches that have just been copied, and in
 * every layout. */
#include "bench/measure/input_pool.h"
#include "bench/measure/round.h"
#include "bench/measure/slice.h"

enum { LEAST_WARM_INPUTS = 2 };

bool step_read_hardware(struct round *round, struct error *error) {
    const uint32_t batch =
        slice_shape_of(round->pool->workload, round->pool->call_seconds, 1).batch;
    const uint32_t warm = batch > LEAST_WARM_INPUTS ? batch : LEAST_WARM_INPUTS;
    bool ok = pool_fill_counted(round->pool, warm, &round->buffer, error);
    const struct question question = {.operation = OPERATION_EVENTS,
                                      .measured = warm,
                                      .end = round->buffer.count,
                                      .batch = batch};
    const double units = round->pool->workload->units * (question.end - warm) * LAYOUT_COUNT;
    struct rows rows = {0};
    FOR_EACH (state, round->states)
        PUSH(rows, round_row(round, state));
    for (uint32_t layout = 0; ok && layout < LAYOUT_COUNT; layout++) {
        round_set_hosts(round, (struct host){0}, layout, batch);
        for (size_t index = 0; ok && index < rows.count; index++) {
            struct contender_state *state = &round->states.items[index];
            struct outcome outcome;
            ok = state->stop || round_ask(round, state, question, &outcome, error);
            for (enum event event = 0; event < EVENT_KINDS; event++)
                rows.items[index].values[event] += round->buffer.exchange->events[event] / units;
        }
    }
    for (size_t index = 0; index < rows.count; index++)
        if (!round->states.items[index].stop)
            PUSH(round->rows, rows.items[index]);
    return ok;
}

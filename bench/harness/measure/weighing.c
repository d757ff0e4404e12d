#include "bench/harness/measure/weighing.h"

#include <math.h>

#include "bench/harness/measure/input_pool.h"

/* The slowest contender's calls take about this long. */
static const double weighing_seconds = 0.05;

static bool add_rows(struct step *step, const struct contender_state *state,
                     const struct host_reply *reply, struct error *error) {
    struct row row = step_row(step, state);
    const bool was_seen = reply->peak_bytes >= 0;
    row.key.number = 0;
    row.values[MEMORY_SET_UP_BYTES] =
        was_seen && reply->set_up_seconds > 0 ? fmax((double)reply->set_up_bytes, 0) : NAN;
    row.values[MEMORY_ALLOCATIONS] =
        was_seen ? (double)reply->allocations / (double)reply->usage.calls : NAN;
    PUSH(step->memory, row);
    for (const struct metric *metric = reply->metrics;
         metric < reply->metrics + EXCHANGE_MOST_METRICS && metric->count; metric++) {
        row.key.number++;
        row.text = text_format("%s", metric->name);
        row.values[METRIC_VALUE] = isfinite(metric->sum) ? metric->sum / metric->count : NAN;
        if (!plan_check_storable(row.text, "the name of a metric", error))
            return false;
        PUSH(step->metrics, row);
    }
    return true;
}

/* A first call may set something up, so one that is short enough goes before those that count. */
bool weighing_take(struct step *step, struct error *error) {
    struct shared_buffer *buffer = &step->hosts->buffer;
    double slowest = 0;
    FOR_EACH (state, step->states)
        slowest = state->stop ? slowest : fmax(slowest, state->pace->seconds);
    const uint32_t first = buffer->count, measured = first + (slowest < weighing_seconds),
                   end = measured + inputs_within(weighing_seconds, slowest, 1,
                                                  pool_survey_size(step->pool->workload));
    const struct question question = {.operation = OPERATION_WEIGH,
                                      .calls = {first, measured, end, 1}};
    bool ok = pool_add(step->pool, 0, end - first, buffer, error);
    step->memory.count = step->metrics.count = 0;
    FOR_EACH_MUTABLE (state, step->states) {
        struct outcome outcome;
        if (ok && !state->stop && step->plan->variants.items[state->entry.variant].is_users)
            ok = step_ask(step, state, (struct host){.metered = true}, question, &outcome, error) &&
                 (state->stop || add_rows(step, state, &outcome.reply, error));
    }
    shared_buffer_keep(buffer, first);
    return ok;
}

static bool save(struct run *run, enum table_id table, const struct rows *rows,
                 struct error *error) {
    FOR_EACH (row, run->tables[table])
        if (rows->count == 0 || row->key.workload == rows->items->key.workload)
            return true;
    return run_append(run, table, rows, error);
}

bool weighing_save(struct run *run, const struct step *step, struct error *error) {
    return save(run, TABLE_MEMORY, &step->memory, error) &&
           save(run, TABLE_METRICS, &step->metrics, error);
}

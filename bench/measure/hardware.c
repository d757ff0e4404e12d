/* The boards are those that cachegrind counts. They are solved as they are timed: after a warm-up
 * on others, in batches that have just been copied, and in every layout. */
#include "bench/measure/hardware.h"

#include <math.h>

#include "bench/measure/crew.h"
#include "bench/measure/slice.h"

enum { WARM_BOARDS = 2 };

const char *hardware_missing(void) {
    struct events events;
    double totals[EVENT_KINDS];
    const char *cause = events_open(&events);
    events_close(&events, totals);
    return cause;
}

void hardware_plan(struct plan *plan) {
    const bool offered = !hardware_missing();
    for (size_t index = 0; offered && index < plan->workloads.count; index++) {
        struct indices *planned = plan->workloads.items[index].planned;
        planned[MEASURE_HARDWARE] = planned[MEASURE_COUNTS];
    }
}

static bool read_layout(struct step_context *context, const struct deck *deck, uint32_t layout,
                        struct question question, struct row *rows, struct error *error) {
    const double cells = pow(context->workload->size, 2) * (question.end - question.measured);
    struct crew crew =
        crew_gather(context, (struct host){.deck = deck, .layout = layout}, question.batch);
    bool ok = true;
    for (size_t index = 0; ok && index < context->player_count; index++) {
        struct player *player = &context->players[index];
        struct outcome outcome;
        ok = player->stop || crew_ask(&crew, player, question, &outcome, error);
        for (enum event event = 0; event < EVENT_KINDS; event++)
            rows[index].values[event] +=
                deck->exchange->events[event] / cells / (double)LAYOUT_COUNT;
    }
    crew_dismiss(&crew);
    return ok;
}

bool step_read_hardware(struct step_context *context, struct error *error) {
    const uint32_t batch = slice_shape_of(context->workload->size, 1).batch;
    const uint32_t warm = batch > WARM_BOARDS ? batch : WARM_BOARDS;
    struct deck deck;
    if (!pool_open_counted(context->pool, warm, &deck, error))
        return false;
    const struct question question = {
        .operation = OPERATION_EVENTS, .measured = warm, .end = deck.count, .batch = batch};
    struct row *rows = arena_allocate(context->player_count, sizeof *rows);
    for (size_t index = 0; index < context->player_count; index++)
        rows[index] = step_row(context, &context->players[index]);
    bool ok = true;
    for (uint32_t layout = 0; ok && layout < LAYOUT_COUNT; layout++)
        ok = read_layout(context, &deck, layout, question, rows, error);
    deck_close(&deck);
    for (size_t index = 0; index < context->player_count; index++)
        if (!context->players[index].stop)
            PUSH(context->rows, rows[index]);
    return ok;
}

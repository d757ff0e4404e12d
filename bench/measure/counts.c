/* Peak heap, and cachegrind's counts for the solves alone, over the survey's boards. */
#include <math.h>

#include "bench/measure/cachegrind.h"
#include "bench/measure/crew.h"

static void add_site(const struct site *site, void *row) {
    for (enum count count = 0; count < COUNT_KINDS; count++)
        ((struct row *)row)->values[count] += site->counts[count];
}

struct counting {
    struct deck deck;
    struct crew plain, simulated;
};

/* The deck's first board warms the simulated caches, as timing warms the real ones. */
static bool count_player(struct step_context *context, struct counting *counting,
                         struct player *player, struct error *error) {
    const uint32_t end = counting->deck.count;
    const struct question weigh = {
        .operation = OPERATION_WEIGH, .first = 1, .measured = 1, .end = end, .batch = 1};
    const struct question count = {
        .operation = OPERATION_COUNT, .measured = 1, .end = end, .batch = end - 1};
    struct outcome weighed, counted;
    if (!crew_ask(&counting->plain, player, weigh, &weighed, error) ||
        (!player->stop && !crew_ask(&counting->simulated, player, count, &counted, error)))
        return false;
    if (player->stop)
        return true;
    struct row row = step_row(context, player);
    if (!cachegrind_read(&counted.reply, add_site, &row, error))
        return false;
    const double cells = pow(context->workload->size, 2) * count.batch;
    for (enum count each = 0; each < COUNT_KINDS; each++)
        row.values[each] = fmax(row.values[each], 0) / cells;
    row.values[COUNT_PEAK_BYTES] = (double)weighed.reply.peak_bytes;
    row.text = "cachegrind";
    PUSH(context->rows, row);
    return true;
}

bool step_count(struct step_context *context, struct error *error) {
    struct counting counting;
    if (!pool_open_counted(context->pool, 1, &counting.deck, error))
        return false;
    counting.plain = crew_gather(context, (struct host){.deck = &counting.deck}, 1);
    counting.simulated = crew_gather(
        context, (struct host){.deck = &counting.deck, .launcher = cachegrind_launcher(false)},
        counting.deck.count - 1);
    bool ok = true;
    for (size_t index = 0; ok && index < context->player_count; index++)
        ok = count_player(context, &counting, &context->players[index], error);
    crew_dismiss(&counting.plain);
    crew_dismiss(&counting.simulated);
    deck_close(&counting.deck);
    return ok;
}

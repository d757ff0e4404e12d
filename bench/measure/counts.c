/* Peak heap, and cachegrind's counts for the calls alone, over the surveyed inputs. */
#include <math.h>

#include "bench/measure/cachegrind.h"
#include "bench/measure/input_pool.h"
#include "bench/measure/round.h"

static void add_site(const struct site *site, void *row) {
    for (enum count count = 0; count < COUNT_KINDS; count++)
        ((struct row *)row)->values[count] += site->counts[count];
}

/* The first input warms the simulated caches, as timing warms the real ones. */
static bool simulate(struct round *round, struct contender_state *state, double peak_bytes,
                     struct error *error) {
    const uint32_t end = round->pool->problem->unbatched ? 2 : round->buffer.count;
    const struct question count = {
        .operation = OPERATION_COUNT, .measured = 1, .end = end, .batch = end - 1};
    struct outcome outcome;
    struct row row = round_row(round, state);
    if (!round_ask(round, state, count, &outcome, error))
        return false;
    if (state->stop)
        return true;
    if (!cachegrind_read(&outcome.reply, add_site, &row, error))
        return false;
    for (enum count each = 0; each < COUNT_KINDS; each++)
        row.values[each] = fmax(row.values[each], 0) / (round->pool->workload->units * count.batch);
    row.values[COUNT_PEAK_BYTES] = peak_bytes;
    row.text = "cachegrind";
    PUSH(round->rows, row);
    return true;
}

bool step_count(struct round *round, struct error *error) {
    if (!pool_fill_counted(round->pool, 1, &round->buffer, error))
        return false;
    const uint32_t end = round->buffer.count;
    const struct question weigh = {
        .operation = OPERATION_WEIGH, .first = 1, .measured = 1, .end = end, .batch = 1};
    struct outcome *weighed = arena_allocate(round->states.count, sizeof *weighed);
    bool ok = true;
    round_set_hosts(round, (struct host){0}, PLAIN_FILE, 1);
    for (size_t index = 0; ok && index < round->states.count; index++)
        ok = round_ask(round, &round->states.items[index], weigh, &weighed[index], error);
    round_set_hosts(round, (struct host){.launcher = cachegrind_launcher(false)}, PLAIN_FILE,
                    end - 1);
    for (size_t index = 0; ok && index < round->states.count; index++)
        ok = round->states.items[index].stop ||
             simulate(round, &round->states.items[index], (double)weighed[index].reply.peak_bytes,
                      error);
    return ok;
}

/* Peak heap, and cachegrind's counts for the solves alone, over the survey's boards. */
#include <math.h>
#include <stdlib.h>
#include <unistd.h>

#include "bench/measure/crew.h"
#include "bench/support/names.h"
#include "bench/support/scratch.h"

static const char *const cachegrind[] = {"valgrind",
                                         "--tool=cachegrind",
                                         "--quiet",
                                         "--vgdb=no",
                                         "--cache-sim=yes",
                                         "--branch-sim=yes",
                                         "--cachegrind-out-file=counts.%p",
                                         NULL};

/* The file's "events:" line names the numbers on its "summary:" line. */
static void read_summary(pid_t process, struct names *events, struct names *numbers,
                         struct error *error) {
    const char *path = text_format("%s/counts.%d", folder_scratch(error), process);
    FILE *stream = fopen(path, "re");
    char *line = NULL;
    for (size_t room = 0; stream && getline(&line, &room, stream) > 0;) {
        line[strcspn(line, "\n")] = '\0';
        if (strncmp(line, "events:", 7) == 0)
            names_add_words(events, line + 7);
        else if (strncmp(line, "summary:", 8) == 0)
            names_add_words(numbers, line + 8);
    }
    free(line);
    if (stream)
        fclose(stream);
    unlink(path);
}

static bool add_totals(pid_t process, double sign, double totals[COUNT_KINDS],
                       struct error *error) {
    struct names events = {0}, numbers = {0};
    read_summary(process, &events, &numbers, error);
    for (enum count count = 0; count < COUNT_KINDS; count++) {
        struct names wanted = {0};
        names_add_words(&wanted, counters[count].events);
        size_t found = 0;
        for (size_t index = 0; index < events.count && index < numbers.count; index++)
            if (names_have(&wanted, events.items[index])) {
                totals[count] += sign * strtod(numbers.items[index], NULL);
                found++;
            }
        if (found != wanted.count)
            return failure(error, ERROR_FAILED,
                           "valgrind left no complete file of counts; is the disk full?");
    }
    return true;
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
    if (!add_totals(counted.reply.busy, 1, row.values, error) ||
        !add_totals(counted.reply.idle, -1, row.values, error))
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
    struct pool *pool = context->pool;
    const size_t size = (size_t)context->workload->size;
    const uint32_t boards =
        pool->surveyed < BATCH_MOST_BOARDS ? (uint32_t)pool->surveyed : BATCH_MOST_BOARDS;
    struct counting counting;
    if (!deck_open(&counting.deck, size * size * (1 + boards), error))
        return false;
    counting.plain = crew_gather(context, (struct host){.deck = &counting.deck}, 1);
    counting.simulated =
        crew_gather(context, (struct host){.deck = &counting.deck, .launcher = cachegrind}, boards);
    bool ok = pool_deal(pool, boards, 1, &counting.deck, error) &&
              pool_deal(pool, 0, boards, &counting.deck, error);
    for (size_t index = 0; ok && index < context->player_count; index++)
        ok = count_player(context, &counting, &context->players[index], error);
    crew_dismiss(&counting.plain);
    crew_dismiss(&counting.simulated);
    deck_close(&counting.deck);
    return ok;
}

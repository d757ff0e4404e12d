#include "bench/check/attempt.h"

#include "bench/contender/host.h"

bool attempt_run(const struct attempt *attempt, struct mistake *mistake, struct error *error) {
    size_t cells = 0;
    for (size_t index = 0; index < attempt->trial_count; index++)
        cells += board_cell_count(&attempt->trials[index].board);
    struct deck deck;
    if (!deck_open(&deck, cells, error))
        return false;
    for (size_t index = 0; index < attempt->trial_count; index++)
        deck_add(&deck, &attempt->trials[index].board, attempt->trials[index].answer);

    struct host host = {.deck = &deck, .size = attempt->contenders->puzzle->original_size_limit};
    const struct question question = {.measured = deck.count,
                                      .end = deck.count,
                                      .bytes = HOST_BASE_MEMORY,
                                      .seconds = attempt->seconds_per_call,
                                      .for_each_call = true};
    *mistake = (struct mistake){0};
    bool ok = true;
    for (size_t index = 0; ok && !mistake->found && index < attempt->contender_count; index++) {
        struct outcome outcome;
        ok = host_ask(&host, &attempt->contenders[index], question, &outcome, error);
        if (ok && outcome.fault)
            *mistake = (struct mistake){true, outcome.fault == FAULT_HUNGRY, index, outcome.board,
                                        outcome.what};
    }
    host_stop(&host);
    deck_close(&deck);
    return ok;
}

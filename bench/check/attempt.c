#include "bench/check/attempt.h"

bool sitting_open(struct sitting *sitting, const struct contender *contenders, size_t count,
                  size_t cells, struct error *error) {
    *sitting = (struct sitting){
        .contenders = contenders,
        .contender_count = count,
        .host = {.deck = &sitting->deck, .size = contenders->puzzle->original_size_limit}};
    return deck_open(&sitting->deck, cells, error);
}

void sitting_close(struct sitting *sitting) {
    host_stop(&sitting->host);
    deck_close(&sitting->deck);
}

static bool ask_all(struct sitting *sitting, struct question question, struct mistake *mistake,
                    struct error *error) {
    for (size_t index = 0; !mistake->found && index < sitting->contender_count; index++) {
        const double watched = sitting->host.running ? sitting->host.process.watched : 0;
        struct outcome outcome;
        if (!host_ask(&sitting->host, &sitting->contenders[index], question, &outcome, error))
            return false;
        sitting->seconds += sitting->host.process.watched - watched;
        if (outcome.fault)
            *mistake = (struct mistake){true,          outcome.fault, index,
                                        outcome.board, outcome.what,  outcome.said};
    }
    return true;
}

bool attempt_run(struct sitting *sitting, struct attempt attempt, struct mistake *mistake,
                 struct error *error) {
    struct deck *deck = &sitting->deck;
    deck_clear(deck);
    for (size_t index = 0; index < attempt.trial_count; index++)
        deck_add(deck, &attempt.trials[index].board, attempt.trials[index].answer);

    const bool limited = attempt.enough_seconds > 0;
    const double enough = sitting->seconds + attempt.enough_seconds;
    struct question question = {
        .bytes = HOST_BASE_MEMORY, .seconds = attempt.seconds_per_call, .for_each_call = true};
    *mistake = (struct mistake){0};
    bool ok = true;
    /* A question cannot be cut short, so they start small and double. */
    while (ok && !mistake->found && question.end < deck->count &&
           !(limited && sitting->seconds > enough)) {
        question.first = question.end;
        question.end = question.measured =
            limited && 2 * question.end < deck->count ? 2 * question.end + 1 : deck->count;
        ok = ask_all(sitting, question, mistake, error);
    }
    sitting->passed += mistake->found ? mistake->trial : question.end;
    if (!sitting->contenders->module->runtime)
        host_stop(&sitting->host);
    return ok;
}

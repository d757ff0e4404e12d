#include "bench/check/attempt.h"

#include <errno.h>
#include <string.h>

#include "bench/support/arena.h"
#include "bench/support/child.h"
#include "bench/support/scratch.h"
#include "bench/support/shared.h"

/* Shared with the child, so that it still tells where a crash happened. */
struct record {
    uint64_t calls;
    size_t contender, question;
    int32_t answer;
    bool wrong, finished;
};

struct session {
    const struct attempt *attempt;
    volatile struct record *record;
};

static void answer_questions(const struct contender *contender, void *context) {
    const struct session *session = context;
    volatile struct record *record = session->record;
    void *input = NULL; /* filled again while the size stays, as it is when a solution is timed */
    for (size_t index = 0; index < session->attempt->question_count && !record->wrong; index++) {
        const struct question *question = &session->attempt->questions[index];
        const struct board *board = &question->board;
        record->question = index;
        record->calls++;
        if (!contender->variant)
            input =
                contender->load(index > 0 && question[-1].board.size == board->size ? input : NULL,
                                board->cells, board->size);
        record->answer =
            contender->variant ? contender->variant->solve(board) : contender->run(input);
        record->wrong = record->answer != question->answer;
    }
}

static bool in_child(void *context, struct error *error) {
    const struct session *session = context;
    const struct attempt *attempt = session->attempt;
    for (size_t index = 0; index < attempt->contender_count && !session->record->wrong; index++) {
        const struct contender *contender = &attempt->contenders[index];
        session->record->contender = index;
        if (!contender_with(contender, contender->puzzle->original_size_limit, answer_questions,
                            context, error))
            return false;
    }
    session->record->finished = true;
    return true;
}

bool attempt_run(const struct attempt *attempt, struct mistake *mistake, struct error *error) {
    const char *scratch = folder_scratch(error);
    if (!scratch)
        return false;
    struct record *record = shared_map(-1, sizeof *record);
    if (!record)
        return failure(error, ERROR_FAILED, "out of memory: %s", strerror(errno));
    struct session session = {attempt, record};
    const struct child child = {
        .function = in_child,
        .context = &session,
        .folder = scratch,
        .discard_output = true,
        .limits = {attempt->seconds_per_call, CONTENDER_BASE_MEMORY, &record->calls}};
    struct child_result result;
    bool ok = child_try(&child, &result, error);
    if (ok && result.errors[0])
        ok = failure(error, ERROR_FAILED, "cannot load %s: %s",
                     attempt->contenders[record->contender].name, result.errors);
    if (ok)
        *mistake = (struct mistake){
            .found = record->wrong || !record->finished,
            .out_of_memory = result.exceeded == LIMIT_MEMORY,
            .contender = record->contender,
            .question = record->question,
            .what = record->wrong ? text_format("answered %d", record->answer) : result.ending};
    shared_unmap(record, sizeof *record);
    return ok;
}

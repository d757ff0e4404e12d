#include "bench/check/verify.h"

#include "gen/trials.h"
#include "solvers/oracle.h"

/* Enough calls in one process to expose state that is kept between them. */
enum { BATCH_BOARDS = 256, BATCH_CELLS = 1 << 18 };

struct batch {
    struct attempt attempt;
    struct trial trials[BATCH_BOARDS];
    size_t cells;
    struct verification *verification;
};

static void clear(struct batch *batch) {
    for (size_t index = 0; index < batch->attempt.trial_count; index++)
        board_free(&batch->trials[index].board);
    batch->attempt.trial_count = batch->cells = 0;
}

/* Also returns false at a mistake, which ends the trials. */
static bool run_batch(struct batch *batch, struct error *error) {
    struct verification *verification = batch->verification;
    struct mistake mistake;
    /* Memory that earlier calls leaked is no fault of this one, which gets a fresh process. */
    struct attempt rest = batch->attempt;
    do {
        if (!attempt_run(&rest, &mistake, error))
            return false;
        rest.trials += mistake.trial;
        rest.trial_count -= mistake.trial;
    } while (mistake.out_of_memory && mistake.trial > 0);
    if (mistake.found) {
        struct trial *trial = &batch->trials[rest.trials - batch->trials];
        verification->wrong = &batch->attempt.contenders[mistake.contender];
        verification->what = mistake.what;
        verification->counterexample = *trial;
        verification->first_size = trial->board.size;
        trial->board.cells = NULL;
        return false;
    }
    verification->boards += batch->attempt.trial_count;
    clear(batch);
    return true;
}

static bool add_board(struct board *board, const char *kind, void *context, struct error *error) {
    struct batch *batch = context;
    struct oracle_result result;
    if (!oracle_solve(batch->attempt.contenders->puzzle, board, &result, error))
        return false;
    batch->trials[batch->attempt.trial_count++] = (struct trial){*board, kind, result.answer};
    batch->cells += board_cell_count(board);
    board->cells = NULL;
    return (batch->attempt.trial_count < BATCH_BOARDS && batch->cells < BATCH_CELLS) ||
           run_batch(batch, error);
}

bool verify(const struct contender *contenders, size_t count, struct verification *verification,
            struct error *error) {
    const struct puzzle *puzzle = contenders->puzzle;
    const int32_t size_limit =
        roles[contenders->role].guest ? puzzle->original_size_limit : BOARD_MAX_SIZE;
    *verification = (struct verification){0};
    struct batch batch = {.attempt = {contenders, count, batch.trials, 0, VERIFY_SECONDS_PER_CALL},
                          .verification = verification};
    const bool ok = trials_for_each(puzzle, size_limit, add_board, &batch, error) &&
                    (batch.attempt.trial_count == 0 || run_batch(&batch, error));
    clear(&batch);
    return verification->wrong ? verification_shrink(verification, error) : ok;
}

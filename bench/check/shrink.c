/* Greedy shrinking: keep any smaller or emptier board on which the contender still goes wrong. */
#include "bench/check/verify.h"
#include "bench/support/clock.h"
#include "solvers/oracle.h"

enum { BUDGET_SECONDS = 3, MAX_WAYS = 150 };

/* Short, so that a hang can be shrunk too. The result is confirmed with the full limit. */
static const double hasty_seconds = 0.1;

struct shrinking {
    const struct contender *contender;
    struct trial best;
    double deadline;
    bool ok;
    struct error *error;
};

static struct mistake ask(struct shrinking *shrinking, const struct trial *trial, double seconds) {
    const struct attempt attempt = {shrinking->contender, 1, trial, 1, seconds};
    struct mistake mistake = {0};
    shrinking->ok = shrinking->ok && attempt_run(&attempt, &mistake, shrinking->error);
    return mistake;
}

static bool may_go_on(const struct shrinking *shrinking) {
    return shrinking->ok && clock_seconds() < shrinking->deadline;
}

/* Takes over the candidate, and says whether it is the new best. */
static bool try_candidate(struct shrinking *shrinking, struct board candidate) {
    const struct puzzle *puzzle = shrinking->contender->puzzle;
    struct trial trial = {candidate, shrinking->best.kind, 0};
    struct oracle_result result;
    struct error invalid;
    bool better = puzzle->check(&candidate, &invalid) &&
                  (shrinking->ok = oracle_solve(puzzle, &candidate, &result, shrinking->error));
    if (better) {
        trial.answer = result.answer;
        better = ask(shrinking, &trial, hasty_seconds).found;
    }
    board_free(better ? &shrinking->best.board : &candidate);
    if (better)
        shrinking->best = trial;
    return better;
}

static bool make_smaller(struct shrinking *shrinking) {
    const struct board *board = &shrinking->best.board;
    for (uint32_t way = 0; board->size > BOARD_MIN_SIZE && way < board_cell_count(board) &&
                           way < MAX_WAYS && may_go_on(shrinking);
         way++) {
        struct board smaller;
        if (!(shrinking->ok = board_create(&smaller, board->size - 1, shrinking->error)))
            break;
        shrinking->contender->puzzle->shrink(board, way, &smaller);
        if (try_candidate(shrinking, smaller))
            return true;
    }
    return false;
}

static bool blank_run(struct shrinking *shrinking, size_t first, size_t length) {
    const int32_t blank = shrinking->contender->puzzle->blank;
    const struct board *board = &shrinking->best.board;
    const size_t count = board_cell_count(board),
                 end = first + length < count ? first + length : count;
    while (first < end && board->cells[first] == blank)
        first++;
    struct board emptier;
    if (first == end || !(shrinking->ok = board_copy(&emptier, board, shrinking->error)))
        return false;
    while (first < end)
        emptier.cells[first++] = blank;
    return try_candidate(shrinking, emptier);
}

static bool make_emptier(struct shrinking *shrinking) {
    const size_t count = board_cell_count(&shrinking->best.board);
    bool changed = false;
    for (size_t length = count; length > 0; length /= 2)
        for (size_t first = 0; first < count && may_go_on(shrinking); first += length)
            changed |= blank_run(shrinking, first, length);
    return changed;
}

bool verification_shrink(struct verification *verification, struct error *error) {
    struct shrinking shrinking = {.contender = verification->wrong,
                                  .best = verification->counterexample,
                                  .deadline = clock_seconds() + BUDGET_SECONDS,
                                  .error = error};
    shrinking.ok = board_copy(&shrinking.best.board, &verification->counterexample.board, error);
    do {
        while (make_smaller(&shrinking)) {
        }
    } while (make_emptier(&shrinking));

    const struct mistake confirmed = ask(&shrinking, &shrinking.best, VERIFY_SECONDS_PER_CALL);
    board_free(confirmed.found ? &verification->counterexample.board : &shrinking.best.board);
    if (confirmed.found) {
        verification->counterexample = shrinking.best;
        verification->what = confirmed.what;
    } else {
        verification->right_alone =
            !ask(&shrinking, &verification->counterexample, VERIFY_SECONDS_PER_CALL).found;
    }
    return shrinking.ok;
}

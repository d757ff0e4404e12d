/* Greedy shrinking: keep any smaller or emptier board on which the contender still goes wrong. */
#include "bench/check/verify.h"
#include "bench/support/clock.h"
#include "solvers/oracle.h"

enum { BUDGET_SECONDS = 3, RUNTIME_BUDGET_SECONDS = 6, MAX_WAYS = 150 };

/* A hang is shrunk with a short limit, and the result is confirmed with the full one. */
static const double hasty_seconds = 0.1, patient_seconds = 1;

struct shrinking {
    const struct contender *contender;
    struct sitting sitting;
    struct trial best;
    enum fault fault;
    bool hangs; /* or eats memory; else only a candidate with the same fault counts */
    double deadline;
    bool ok;
    struct error *error;
};

static struct mistake ask(struct shrinking *shrinking, const struct trial *trial, double seconds) {
    const struct attempt attempt = {.trials = trial, .trial_count = 1, .seconds_per_call = seconds};
    struct mistake mistake = {0};
    shrinking->ok =
        shrinking->ok && attempt_run(&shrinking->sitting, attempt, &mistake, shrinking->error);
    return mistake;
}

static struct mistake ask_afresh(struct shrinking *shrinking, const struct trial *trial) {
    host_stop(&shrinking->sitting.host);
    return ask(shrinking, trial, VERIFY_SECONDS_PER_CALL);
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
        const struct mistake mistake =
            ask(shrinking, &trial, shrinking->hangs ? hasty_seconds : patient_seconds);
        better = mistake.found && (shrinking->hangs || mistake.fault == shrinking->fault);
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
    const struct contender *wrong = verification->wrong;
    const enum fault fault = verification->mistake.fault;
    struct trial *original = &verification->counterexample;
    struct shrinking shrinking = {
        .contender = wrong,
        .best = *original,
        .fault = fault,
        .hangs = fault == FAULT_SLOW || fault == FAULT_HUNGRY,
        .deadline =
            clock_seconds() + (wrong->module->runtime ? RUNTIME_BUDGET_SECONDS : BUDGET_SECONDS),
        .error = error};
    if (!sitting_open(&shrinking.sitting, wrong, 1, board_cell_count(&original->board), error))
        return false;
    shrinking.ok = board_copy(&shrinking.best.board, &original->board, error);
    do {
        while (make_smaller(&shrinking)) {
        }
    } while (make_emptier(&shrinking));

    const struct mistake confirmed = ask_afresh(&shrinking, &shrinking.best);
    board_free(confirmed.found ? &original->board : &shrinking.best.board);
    if (confirmed.found) {
        *original = shrinking.best;
        verification->mistake = confirmed;
    } else {
        verification->right_alone = !ask_afresh(&shrinking, original).found;
    }
    sitting_close(&shrinking.sitting);
    return shrinking.ok;
}

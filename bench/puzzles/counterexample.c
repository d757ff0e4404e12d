/* Greedy shrinking: keep any smaller or emptier board on which the contender still goes wrong. */
#include "bench/puzzles/puzzle.h"

#include <inttypes.h>

#include "bench/harness/check/verify.h"
#include "bench/harness/support/path.h"
#include "gen/board_file.h"

enum { BUDGET_SECONDS = 3, RUNTIME_BUDGET_SECONDS = 6, MAX_WAYS = 150, MOST_PRINTED_SIZE = 30 };

/* A hang is shrunk with a short limit, and the result is confirmed with the full one. */
static const double hasty_seconds = 0.1, patient_seconds = 1;

struct shrinking {
    const struct puzzle *puzzle;
    struct trial_host host;
    struct board best;
    enum fault fault;
    bool hangs; /* or runs out of memory; then any fault counts, else only the same one */
    double deadline;
    bool ok;
    struct error *error;
};

static enum fault ask(struct shrinking *shrinking, const struct board *board, double seconds) {
    struct trial trial = {.input = input_of(board)};
    struct trial_host *host = &shrinking->host;
    shrinking->ok =
        shrinking->ok &&
        input_solve(host->contender->problem, &trial.input, NULL, shrinking->error) &&
        trial_host_try(host, &trial, 1, (struct attempt_limits){.seconds_per_call = seconds},
                       shrinking->error);
    return shrinking->ok ? host->outcome.fault : FAULT_NONE;
}

static enum fault ask_afresh(struct shrinking *shrinking, const struct board *board) {
    host_stop(&shrinking->host.host);
    return ask(shrinking, board, VERIFY_SECONDS_PER_CALL);
}

static bool may_go_on(const struct shrinking *shrinking) {
    return shrinking->ok && host_clock() < shrinking->deadline;
}

/* Takes over the candidate, and says whether it is the new best. */
static bool try_candidate(struct shrinking *shrinking, struct board candidate) {
    struct error invalid;
    enum fault fault = FAULT_NONE;
    if (shrinking->puzzle->check(&candidate, &invalid))
        fault = ask(shrinking, &candidate, shrinking->hangs ? hasty_seconds : patient_seconds);
    const bool better = fault && (shrinking->hangs || fault == shrinking->fault);
    board_free(better ? &shrinking->best : &candidate);
    if (better)
        shrinking->best = candidate;
    return better;
}

static bool make_smaller(struct shrinking *shrinking) {
    const struct board *board = &shrinking->best;
    for (uint32_t way = 0; board->size > BOARD_MIN_SIZE && way < board_cell_count(board) &&
                           way < MAX_WAYS && may_go_on(shrinking);
         way++) {
        struct board smaller;
        if (!(shrinking->ok = board_create(&smaller, board->size - 1, shrinking->error)))
            break;
        shrinking->puzzle->shrink(board, way, &smaller);
        if (try_candidate(shrinking, smaller))
            return true;
    }
    return false;
}

static bool blank_run(struct shrinking *shrinking, size_t first, size_t length) {
    const int32_t blank = shrinking->puzzle->blank;
    const struct board *board = &shrinking->best;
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
    const size_t count = board_cell_count(&shrinking->best);
    bool changed = false;
    for (size_t length = count; length > 0; length /= 2)
        for (size_t first = 0; first < count && may_go_on(shrinking); first += length)
            changed |= blank_run(shrinking, first, length);
    return changed;
}

bool counterexample_shrink(struct verification *verification, struct error *error) {
    const struct contender *wrong = verification->wrong;
    const enum fault fault = verification->mistake.fault;
    struct input *input = &verification->counterexample.input;
    struct board original = board_of(input);
    struct shrinking shrinking = {
        .puzzle = puzzle_of(wrong->problem),
        .host.contender = wrong,
        .fault = fault,
        .hangs = fault == FAULT_SLOW || fault == FAULT_HUNGRY,
        .deadline =
            host_clock() + (wrong->program->runtime ? RUNTIME_BUDGET_SECONDS : BUDGET_SECONDS),
        .error = error};
    shrinking.ok = board_copy(&shrinking.best, &original, error) &&
                   shared_buffer_reserve(&shrinking.host.buffer, input->length, error);
    do {
        while (make_smaller(&shrinking)) {
        }
    } while (make_emptier(&shrinking));
    const bool confirmed = ask_afresh(&shrinking, &shrinking.best);
    if (confirmed) {
        *input = input_of(&shrinking.best);
        verification->mistake = shrinking.host.outcome;
    } else {
        verification->right_alone = !ask_afresh(&shrinking, &original);
    }
    board_free(confirmed ? &original : &shrinking.best);
    trial_host_close(&shrinking.host);
    return shrinking.ok && input_solve(wrong->problem, input, NULL, error);
}

/* A board that would flood a log goes to a file in the current folder. */
static void put_in_file(FILE *stream, const struct contender *wrong, const struct board *board) {
    const char *path =
        text_format("counterexample-%s-%s.txt", wrong->problem->name, path_name(wrong->name));
    struct file_writer writer;
    struct error error;
    const bool begun = file_begin(&writer, path, &error);
    if (begun)
        board_file_write(writer.stream, board);
    fprintf(stream, "A board of n=%d, too large to print: %s\n", board->size,
            begun && file_commit(&writer, &error) ? path : error.message);
}

bool counterexample_print(FILE *stream, const struct verification *verification, const char *quoted,
                          struct error *error) {
    const struct contender *wrong = verification->wrong;
    const struct trial *trial = &verification->counterexample;
    const struct board board = board_of(&trial->input);
    fprintf(stream, "%s is wrong for %s (first on '%s', n=%" PRId64 "). Counterexample:\n\n",
            contender_title(wrong), wrong->problem->name, trial->kind, verification->first_size);
    if (board.size >
        (roles[wrong->role].solution ? wrong->problem->solution_size_limit : MOST_PRINTED_SIZE))
        put_in_file(stream, wrong, &board);
    else
        board_file_write(stream, &board);
    fprintf(stream, "\nThe right answer is %d, but %s %s.\n", trial->input.answer, wrong->name,
            verification->mistake.what);
    mistake_print_details(stream, &verification->mistake, quoted);
    if (verification->right_alone)
        fputs("It gets this board right in a fresh process, so earlier calls affect it: look for "
              "a\nglobal that is not reset, memory that is read before it is written, or a freed "
              "board.\n",
              stream);
    if (board.size > MOST_PRINTED_SIZE)
        return true;
    fputs("\nA best path:\n", stream);
    return moves_print(stream, puzzle_of(wrong->problem), &board, error);
}

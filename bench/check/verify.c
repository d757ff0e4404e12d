#include "bench/check/verify.h"

#include "gen/random.h"
#include "gen/trials.h"
#include "solvers/oracle.h"

/* Enough calls in one process to expose state that is kept between them. */
enum { BATCH_BOARDS = 256, BATCH_CELLS = 1 << 18 };

/* A guest gets this long for all the trials, and its pace is looked at about once in a glance. */
static const double budget_seconds = 15, glance_seconds = 0.5;

struct trials {
    const struct puzzle *puzzle;
    VECTOR_OF(struct trial);
    size_t most_cells; /* of one board */
};

static bool add_board(struct board *board, const char *kind, void *context, struct error *error) {
    struct trials *trials = context;
    struct oracle_result result;
    if (!oracle_solve(trials->puzzle, board, &result, error))
        return false;
    PUSH(*trials, (struct trial){*board, kind, result.answer});
    if (board_cell_count(board) > trials->most_cells)
        trials->most_cells = board_cell_count(board);
    board->cells = NULL;
    return true;
}

static struct attempt batch_from(const struct trials *trials, size_t first) {
    struct attempt batch = {.trials = &trials->items[first],
                            .seconds_per_call = VERIFY_SECONDS_PER_CALL};
    for (size_t cells = 0; first + batch.trial_count < trials->count &&
                           batch.trial_count < BATCH_BOARDS && cells < BATCH_CELLS;)
        cells += board_cell_count(&batch.trials[batch.trial_count++].board);
    return batch;
}

static void shuffle_from(struct trials *trials, size_t first) {
    struct random random = random_stream(0, 0);
    for (size_t end = trials->count; end > first + 1; end--) {
        struct trial *chosen = &trials->items[first + random_next(&random) % (end - first)];
        const struct trial last = trials->items[end - 1];
        trials->items[end - 1] = *chosen;
        *chosen = last;
    }
}

/* The trials come kind by kind, small ones first. Once a guest may not get through them all, the
 * rest are shuffled, so that it meets every kind. */
static bool sit(struct sitting *sitting, struct trials *trials, struct mistake *mistake,
                struct error *error) {
    const bool guest = roles[sitting->contenders->role].solution;
    bool shuffled = false;
    while (sitting->passed < trials->count && !(guest && sitting->seconds > budget_seconds)) {
        const double share = (double)sitting->passed / (double)trials->count;
        if (guest && !shuffled && sitting->seconds > budget_seconds * (0.1 + share / 2)) {
            shuffle_from(trials, sitting->passed);
            shuffled = true;
        }
        struct attempt batch = batch_from(trials, sitting->passed);
        batch.enough_seconds = guest ? glance_seconds : 0;
        if (!attempt_run(sitting, batch, mistake, error))
            return false;
        /* Memory that earlier calls leaked is no fault of this one, which gets a fresh process. */
        mistake->found &= mistake->fault != FAULT_HUNGRY || mistake->trial == 0;
        if (mistake->found)
            break;
    }
    return true;
}

bool verify(const struct contender *contenders, size_t count, struct verification *verification,
            struct error *error) {
    struct trials trials = {.puzzle = contenders->puzzle};
    const int32_t size_limit =
        roles[contenders->role].solution ? trials.puzzle->original_size_limit : BOARD_MAX_SIZE;
    *verification = (struct verification){0};
    struct sitting sitting;
    bool ok = trials_for_each(trials.puzzle, size_limit, add_board, &trials, error) &&
              sitting_open(&sitting, contenders, count, BATCH_CELLS + trials.most_cells, error);
    if (ok) {
        ok = sit(&sitting, &trials, &verification->mistake, error);
        verification->boards = sitting.passed;
        verification->untried = trials.count - sitting.passed;
        sitting_close(&sitting);
    }
    for (size_t index = 0; index < trials.count; index++)
        if (ok && verification->mistake.found && index == verification->boards) {
            verification->wrong = &contenders[verification->mistake.contender];
            verification->counterexample = trials.items[index];
            verification->first_size = trials.items[index].board.size;
        } else {
            board_free(&trials.items[index].board);
        }
    return ok;
}

/* For cross-compiled builds, which have no cmocka: the same boards from the same seeds, and every
 * variant against the oracle on the trial boards and on large boards of every family. */
#include <stdio.h>

#include "gen/trials.h"
#include "solvers/backend.h"
#include "solvers/oracle.h"
#include "solvers/registry.h"
#include "tests/support/golden.h"

static bool check_board(struct board *board, const char *kind, void *context, struct error *error) {
    const struct puzzle *puzzle = context;
    struct oracle_result expected;
    if (!oracle_solve(puzzle, board, &expected, error))
        return false;
    for (const struct variant *variant = puzzle->variants; variant->name; variant++)
        if (variant_is_listed(variant) && variant->solve(board) != expected.answer)
            return failure(error, ERROR_FAILED, "%s %s is wrong on '%s', n=%d", puzzle->name,
                           variant->name, kind, board->size);
    return true;
}

static bool check_large(const struct family *family, struct error *error) {
    struct board board;
    if (!recipe_generate(&(struct recipe){family, 1000, family->density, 1}, &board, NULL, error))
        return false;
    const bool ok = check_board(&board, family->name, (void *)family->puzzle, error);
    board_free(&board);
    return ok;
}

static int32_t counts[2];

static void note(bool passed, const struct error *error) {
    counts[passed]++;
    if (!passed)
        puts(error->message);
}

int main(void) {
    struct error error;
    note(!variant_is_listed(&(struct variant){.needs = FEATURE_AVX2}) ||
             failure(&error, ERROR_FAILED, "a variant that needs AVX2 is listed"),
         &error);
    note(golden_boards_match(&error), &error);
    for (const struct puzzle *const *puzzle = puzzles; *puzzle; puzzle++)
        note(trials_for_each(*puzzle, BOARD_MAX_SIZE, check_board, (void *)*puzzle, &error),
             &error);
    for (const struct family *family = families; family->name; family++)
        note(check_large(family, &error), &error);
    printf("%d passed, %d failed\n", counts[true], counts[false]);
    return counts[false] > 0;
}

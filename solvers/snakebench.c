/* The public edge of the library: it checks arguments, and turns errors into statuses. */
#include "solvers/snakebench.h"

#include <stdio.h>
#include <stdlib.h>

#include "solvers/oracle.h"
#include "solvers/registry.h"

struct snakebench_board {
    const struct puzzle *puzzle;
    struct board board;
};

static snakebench_status explain(snakebench_status status, const char *message,
                                 snakebench_error *error) {
    if (error)
        snprintf(error->message, sizeof error->message, "%.*s", (int)sizeof error->message - 1,
                 message);
    return status;
}

/* In the library, the only failure that is not bad input is a lack of memory. */
static snakebench_status translate(const struct error *cause, snakebench_error *error) {
    return explain(cause->kind == ERROR_INPUT ? SNAKEBENCH_BAD_INPUT : SNAKEBENCH_NO_MEMORY,
                   cause->message, error);
}

static snakebench_status reject_null(snakebench_error *error) {
    return explain(SNAKEBENCH_BAD_INPUT, "a required argument is NULL", error);
}

const char *snakebench_puzzle_name(size_t index) {
    for (const struct puzzle *const *puzzle = puzzles; *puzzle; puzzle++)
        if (index-- == 0)
            return (*puzzle)->name;
    return NULL;
}

const char *snakebench_variant_name(const char *puzzle, size_t index) {
    struct error ignored;
    const struct puzzle *found = puzzle ? puzzle_find(puzzle, &ignored) : NULL;
    if (!found)
        return NULL;
    for (const struct variant *variant = found->variants; variant->name; variant++)
        if (variant_is_listed(variant) && index-- == 0)
            return variant->name;
    return NULL;
}

snakebench_status snakebench_board_create(const char *puzzle, int32_t size, const int32_t *cells,
                                          snakebench_board **board, snakebench_error *error) {
    if (board)
        *board = NULL;
    if (!puzzle || !cells || !board)
        return reject_null(error);
    const struct board given = {size, (int32_t *)cells};
    struct error cause;
    snakebench_board made = {.puzzle = puzzle_find(puzzle, &cause)};
    if (!made.puzzle || !board_check_size(size, &cause) || !made.puzzle->check(&given, &cause) ||
        !board_copy(&made.board, &given, &cause))
        return translate(&cause, error);
    *board = malloc(sizeof made);
    if (!*board) {
        board_free(&made.board);
        return explain(SNAKEBENCH_NO_MEMORY, "out of memory", error);
    }
    **board = made;
    return SNAKEBENCH_OK;
}

void snakebench_board_free(snakebench_board *board) {
    if (board)
        board_free(&board->board);
    free(board);
}

snakebench_status snakebench_solve(const snakebench_board *board, const char *variant,
                                   int32_t *moves, snakebench_error *error) {
    if (!board || !moves)
        return reject_null(error);
    struct error cause;
    const struct variant *chosen = variant_with_role(board->puzzle, ROLE_TUNED);
    if (variant && !(chosen = variant_find(board->puzzle, variant, &cause)))
        return translate(&cause, error);
    return variant_solve(chosen, &board->board, moves, &cause) ? SNAKEBENCH_OK
                                                               : translate(&cause, error);
}

snakebench_status snakebench_path(const snakebench_board *board, snakebench_step **steps,
                                  int32_t *length, snakebench_error *error) {
    if (!board || !steps || !length)
        return reject_null(error);
    struct path path;
    struct error cause;
    *steps = NULL;
    if (!oracle_path(board->puzzle, &board->board, &path, &cause))
        return translate(&cause, error);
    *length = path.length;
    if (path.length == SOLVE_NO_PATH)
        return SNAKEBENCH_OK;
    *steps = malloc((size_t)path.length * sizeof **steps);
    for (int32_t index = 0; *steps && index < path.length; index++) {
        const struct cell *cells = path.steps[index].cells;
        (*steps)[index] =
            (snakebench_step){path.steps[index].move,
                              {{cells[0].row, cells[0].column}, {cells[1].row, cells[1].column}}};
    }
    free(path.steps);
    return *steps ? SNAKEBENCH_OK : explain(SNAKEBENCH_NO_MEMORY, "out of memory", error);
}

void snakebench_path_free(snakebench_step *steps) {
    free(steps);
}

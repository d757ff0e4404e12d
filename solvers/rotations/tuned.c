/* `tuned`, and its building blocks as solvers of their own. Each method is exact:
 *
 *   band.h     settles small and open boards from the cells near the diagonal, in O(n);
 *   flood.h    finds what the snake can reach, which settles boards that have no path;
 *   stripes.h  counts the turns on the flooded part of any other board;
 *   trail.c    takes over where the snake reaches too few cells for those to pay.
 *
 * Each passes over a cell a bounded number of times, and the floods that give up cost no more than
 * the trail, so the whole is O(n²) on every board. */
#include "solvers/rotations/tuned.h"

#include "solvers/backend.h"

enum { LEAST_FLOOD_CREDIT = 128, LEAST_CREDIT = 12, CELLS_PER_CREDIT = 1024 };

static int32_t moves_for(const struct board *board, int32_t turns) {
    return turns < 0 ? turns : 2 * board->size - 3 + turns;
}

/* The textbook search clears its visited set before it starts. */
static int64_t first_credit(const struct board *board) {
    return LEAST_CREDIT + (int64_t)(board_cell_count(board) / CELLS_PER_CREDIT);
}

/* A guess, which only decides what is tried first: a row near the start is mostly blocked. */
static bool starts_in_solid_ground(const struct board *board) {
    enum { LEAST_SIZE = 32, UPPER_ROW = 6, LOWER_ROW = 13, WIDTH = 16, SOLID = 11 };
    if (board->size < LEAST_SIZE)
        return false;
    const int32_t *upper = &board->cells[board_index(board, UPPER_ROW, 0)];
    const int32_t *lower = &board->cells[board_index(board, LOWER_ROW, 0)];
    int32_t upper_blocked = 0, lower_blocked = 0;
    for (size_t column = 0; column < WIDTH; column++) {
        upper_blocked += upper[column];
        lower_blocked += lower[column];
    }
    return upper_blocked >= SOLID || lower_blocked >= SOLID;
}

int32_t rotations_wide_turns(const struct rotations_methods *methods, const struct board *board,
                             struct account *account) {
    const int32_t turns = methods->band(board, account);
    if (turns != SOLVE_UNDECIDED || account->credit < LEAST_FLOOD_CREDIT)
        return turns;
    return methods->flood(board, account);
}

int32_t rotations_stripes_on(const struct backend *backend, const struct board *board) {
    return moves_for(board, backend->rotations->stripes(board));
}

int32_t rotations_flood_on(const struct backend *backend, const struct board *board) {
    return moves_for(board, backend->rotations->flood(board, UNLIMITED_ACCOUNT));
}

int32_t rotations_band_on(const struct backend *backend, const struct board *board) {
    const int32_t turns = backend->rotations->band(board, UNLIMITED_ACCOUNT);
    return moves_for(board, turns == SOLVE_UNDECIDED ? backend->rotations->stripes(board) : turns);
}

int32_t rotations_tuned_on(const struct backend *backend, const struct board *board) {
    struct account account = {.credit = first_credit(board)};
    int32_t turns = SOLVE_UNDECIDED;
    if (!starts_in_solid_ground(board))
        turns = rotations_wide_turns(backend->rotations, board, &account);
    if (turns == SOLVE_UNDECIDED)
        turns = rotations_trail_turns(backend->rotations, board, account.rows);
    return moves_for(board, turns);
}

int32_t rotations_trail(const struct board *board) {
    return moves_for(board, rotations_trail_turns(NULL, board, 0));
}

int32_t rotations_stripes(const struct board *board) {
    return rotations_stripes_on(backend_best(), board);
}

int32_t rotations_flood(const struct board *board) {
    return rotations_flood_on(backend_best(), board);
}

int32_t rotations_band(const struct board *board) {
    return rotations_band_on(backend_best(), board);
}

int32_t rotations_tuned_portable(const struct board *board) {
    return rotations_tuned_on(&backend_portable, board);
}

int32_t rotations_tuned(const struct board *board) {
    return rotations_tuned_on(backend_best(), board);
}

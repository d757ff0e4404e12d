/* `tuned`, and its building blocks as solvers of their own. It tries three exact methods, cheapest
 * first:
 *
 *   band.h     settles small and open boards from the cells near the diagonal, in O(n);
 *   flood.h    finds what the snake can reach, which settles boards that have no path;
 *   stripes.h  counts the turns on the flooded part of any other board.
 *
 * The last two pass over a cell once at most, so the whole is O(n²) on every board. */
#include "solvers/rotations/tuned.h"

#include "solvers/backend.h"

static int32_t moves_for(const struct board *board, int32_t turns) {
    return turns < 0 ? turns : 2 * board->size - 3 + turns;
}

static int32_t solve_in_order(const struct board *board, turns_function *first,
                              turns_function *fallback) {
    const int32_t turns = first(board);
    return moves_for(board, turns == SOLVE_UNDECIDED ? fallback(board) : turns);
}

int32_t rotations_stripes_on(const struct backend *backend, const struct board *board) {
    return moves_for(board, backend->rotations->stripes(board));
}

int32_t rotations_flood_on(const struct backend *backend, const struct board *board) {
    return moves_for(board, backend->rotations->flood(board));
}

int32_t rotations_band_on(const struct backend *backend, const struct board *board) {
    return solve_in_order(board, backend->rotations->band, backend->rotations->stripes);
}

int32_t rotations_tuned_on(const struct backend *backend, const struct board *board) {
    return solve_in_order(board, backend->rotations->band, backend->rotations->flood);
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

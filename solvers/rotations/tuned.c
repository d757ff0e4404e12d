/* `tuned`, and its building blocks as solvers of their own. It tries three exact methods, cheapest
 * first:
 *
 *   band.h     settles small and open boards from the cells near the diagonal, in O(n);
 *   flood.h    finds what the snake can reach, which settles boards that have no path;
 *   stripes.h  counts the turns on the flooded part of any other board.
 *
 * The last two pass over a cell once at most, so the whole is O(n²) on every board. */
#include "solvers/rotations/tuned.h"

static const struct methods *fastest(void) {
    return AVX2_OR_PORTABLE(&rotations_methods_avx2, &rotations_methods_portable);
}

static int32_t moves_for(const struct board *board, int32_t turns) {
    return turns < 0 ? turns : 2 * board->size - 3 + turns;
}

static int32_t solve_in_order(const struct board *board, turns_function *first,
                              turns_function *fallback) {
    const int32_t turns = first(board);
    return moves_for(board, turns == SOLVE_UNDECIDED ? fallback(board) : turns);
}

int32_t rotations_stripes(const struct board *board) {
    return moves_for(board, fastest()->stripes(board));
}

int32_t rotations_flood(const struct board *board) {
    return moves_for(board, fastest()->flood(board));
}

int32_t rotations_band(const struct board *board) {
    const struct methods *methods = fastest();
    return solve_in_order(board, methods->band, methods->stripes);
}

int32_t rotations_tuned_portable(const struct board *board) {
    return solve_in_order(board, rotations_methods_portable.band, rotations_methods_portable.flood);
}

int32_t rotations_tuned(const struct board *board) {
    const struct methods *methods = fastest();
    return solve_in_order(board, methods->band, methods->flood);
}

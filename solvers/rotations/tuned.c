/* `tuned`, and its building blocks as solvers of their own. It tries three exact methods, cheapest
 * first:
 *
 *   band.c     settles small and open boards from the cells near the diagonal, in O(n);
 *   flood.c    finds what the snake can reach, which settles boards that have no path;
 *   stripes.h  counts the turns on the flooded part of any other board.
 *
 * The last two pass over a cell once at most, so the whole is O(n²) on every board. */
#include "solvers/rotations/tuned.h"

static const struct kernels *best_kernels(void) {
    return AVX2_OR_PORTABLE(&rotations_kernels_avx2, &rotations_kernels_portable);
}

static int32_t moves_for(const struct board *board, int32_t turns) {
    return turns < 0 ? turns : 2 * board->size - 3 + turns;
}

/* The stripes with no flood before them: every word is packed, and every word is live. */
static int32_t whole_board_turns(const struct board *board, const struct kernels *kernels) {
    struct bitmap bitmap;
    int32_t turns = SOLVE_NO_MEMORY;
    if (bitmap_create(&bitmap, board->size)) {
        for (int32_t row = 0; row < board->size; row++) {
            bitmap.live[row] = (struct span){0, bitmap.width};
            for (int32_t word = 0; word < bitmap.width; word++)
                bitmap_pack(&bitmap, board, kernels->pack, row, word);
        }
        turns = kernels->stripes(&bitmap);
    }
    bitmap_free(&bitmap);
    return turns;
}

static int32_t solve_tuned(const struct board *board, const struct kernels *kernels) {
    const int32_t turns = rotations_band_turns(board, kernels);
    return moves_for(board,
                     turns == SOLVE_UNDECIDED ? rotations_flood_turns(board, kernels) : turns);
}

int32_t rotations_stripes(const struct board *board) {
    return moves_for(board, whole_board_turns(board, best_kernels()));
}

int32_t rotations_flood(const struct board *board) {
    return moves_for(board, rotations_flood_turns(board, best_kernels()));
}

int32_t rotations_band(const struct board *board) {
    const int32_t turns = rotations_band_turns(board, best_kernels());
    return turns == SOLVE_UNDECIDED ? rotations_stripes(board) : moves_for(board, turns);
}

int32_t rotations_tuned_portable(const struct board *board) {
    return solve_tuned(board, &rotations_kernels_portable);
}

int32_t rotations_tuned(const struct board *board) {
    return solve_tuned(board, best_kernels());
}

/* Stripes: the dynamic program of `rowdp`, on a vector of rows at once.
 *
 * A state depends only on the state above it, the state to its left, and the other orientation in
 * place, so the cells of an anti-diagonal are independent. Each lane walks along one row of a
 * stripe, a column behind the lane above. At the next step a lane's own score is the score to its
 * left, and its neighbour's is the score above. The last lane leaves its scores for the next
 * stripe. A lane holds its row's cells as bits and tests one a step, so nothing has to be
 * transposed.
 *
 * It is exact because it is the same recurrence, and no count outgrows its lane. A lane holds a
 * score, which starts at 32,767 and drops by one with each turn back to horizontal: half of all
 * turns. A best path turns at most once on each of its 2n - 2 cells, and not on the last, so it
 * loses at most 32,766. That leaves 0 to mean "unreached". */
#ifndef SOLVERS_ROTATIONS_STRIPES_H
#define SOLVERS_ROTATIONS_STRIPES_H

#include <string.h>

#include "solvers/rotations/bitmap.h"
#include "solvers/rotations/tuned.h"

enum {
    /* A step waits for the one before, so two vectors share a stripe to keep the processor busy.
     * They hold alternate rows: the second then finds the row above in the same lane of the first.
     */
    PLIES = 2,
    STRIPE_ROWS = PLIES * SCORE_LANES,
    NO_TURNS = INT16_MAX,
    /* A lane's 16 cells last 14 steps: a step looks one cell to the right, and the row below runs
     * one cell behind. One window of the bitmap fills the lanes four times. */
    FILL_STEPS = 14,
    FILLS = 4,
    /* The last row starts left of the board, and the first runs on past its right edge. */
    SEAM_MARGIN = 2 * STRIPE_ROWS + FILL_STEPS,
};

struct stripe {
    score_vector horizontal[PLIES], vertical[PLIES];
};

/* The scores of a stripe's last row, which it leaves for the next. Column c is at index -c: in that
 * order a whole vector can be stored, as its other lanes fall on columns that the first row has
 * left and the last has yet to reach. Past the live columns they are all 0. */
struct seam {
    int16_t *horizontal, *vertical;
};

/* 16 cells of each row of a stripe and of the row below it. Row r is at [r % PLIES][r / PLIES]. */
struct fill {
    int16_t cells[PLIES][SCORE_LANES + 1];
};

/* Moves every row 14 cells on, the first from `column`. */
ALWAYS_INLINE void stripe_advance(struct stripe *stripe, const struct fill *fill, struct seam seam,
                                  int32_t column) {
    score_vector lies[PLIES], stands[PLIES], turns[PLIES], bit = (score_vector){0} + 1;
#pragma GCC unroll 2
    for (int32_t ply = 0; ply < PLIES; ply++) {
        const score_vector here = load_scores(fill->cells[ply]);
        const score_vector below = load_scores(&fill->cells[(ply + 1) % PLIES][(ply + 1) / PLIES]);
        lies[ply] = here & here >> 1;
        stands[ply] = here & below >> 1;
        turns[ply] = lies[ply] & stands[ply] & below >> 2;
    }
#pragma GCC unroll 2
    for (int32_t step = 0; step < FILL_STEPS; step++, bit += bit) {
        const ptrdiff_t index = -(ptrdiff_t)column - step;
        score_vector *lying = stripe->horizontal, *standing = stripe->vertical;
        score_vector lying_above = scores_down(lying[PLIES - 1], &seam.horizontal[index]);
        score_vector standing_above = scores_down(standing[PLIES - 1], &seam.vertical[index]);
#pragma GCC unroll 2
        for (int32_t ply = 0; ply < PLIES; ply++) {
            const score_vector horizontal = scores_best(lying[ply], lying_above);
            const score_vector vertical = scores_best(standing[ply], standing_above);
            lying_above = lying[ply];
            standing_above = standing[ply];
            /* Where it can turn it can lie and stand, so the last mask covers both. */
            lying[ply] =
                scores_keep(scores_best(horizontal, scores_keep(vertical - 1, turns[ply], bit)),
                            lies[ply], bit);
            standing[ply] = scores_keep(
                scores_best(vertical, scores_keep(horizontal, turns[ply], bit)), stands[ply], bit);
        }
        const ptrdiff_t behind = index + STRIPE_ROWS - SCORE_LANES;
        store_scores(&seam.horizontal[behind], lying[PLIES - 1]);
        store_scores(&seam.vertical[behind], standing[PLIES - 1]);
    }
}

ALWAYS_INLINE void fill_lanes(struct fill fills[FILLS], const struct bitmap *bitmap, int32_t top,
                              int32_t column) {
    const size_t down = bitmap_row_bits(bitmap) - 1;
    size_t bit = bitmap_bit(bitmap, top, column);
    for (size_t lane = 0; lane <= SCORE_LANES; lane++) {
#pragma GCC unroll 2
        for (size_t ply = 0; ply < PLIES; ply++, bit += down) {
            const uint64_t window = bitmap_window(bitmap, bit);
#pragma GCC unroll 4
            for (size_t fill = 0; fill < FILLS; fill++)
                fills[fill].cells[ply][lane] = (int16_t)(window >> fill * FILL_STEPS);
        }
    }
}

/* Takes `seam` from the row above `top` to the stripe's last row. The first stripe may start in the
 * margin above the board, so that the last one ends on the board's last row. */
ALWAYS_INLINE void stripe_sweep(const struct bitmap *bitmap, int32_t top, struct seam seam) {
    struct stripe stripe = {0};
    int32_t column = top <= 0 ? -top : bitmap->live[top].first; /* of the first row */
    if (top <= 0) { /* as if the snake slid in from the left */
        int16_t start[PLIES][SCORE_LANES] = {0};
        start[-top % PLIES][-top / PLIES] = NO_TURNS;
#pragma GCC unroll 2
        for (int32_t ply = 0; ply < PLIES; ply++)
            stripe.horizontal[ply] = load_scores(start[ply]);
    }
    const int32_t end = bitmap->live[top + STRIPE_ROWS - 1].end + STRIPE_ROWS - 1;

    while (column < end) {
        struct fill fills[FILLS];
        fill_lanes(fills, bitmap, top, column);
        for (int32_t fill = 0; fill < FILLS && column < end; fill++, column += FILL_STEPS)
            stripe_advance(&stripe, &fills[fill], seam, column);
    }
}

/* The fewest turns on a packed board. */
static inline int32_t stripes_count(const struct bitmap *bitmap) {
    const int32_t size = bitmap->size;
    const int32_t count = SEAM_MARGIN + size + SEAM_MARGIN;
    int16_t *memory = calloc(2 * (size_t)count, sizeof *memory);
    if (!memory)
        return SOLVE_NO_MEMORY;
    const struct seam seam = {memory + SEAM_MARGIN + size, memory + count + SEAM_MARGIN + size};
    for (int32_t top = (size - 1) % STRIPE_ROWS + 1 - STRIPE_ROWS; top < size; top += STRIPE_ROWS)
        stripe_sweep(bitmap, top, seam);
    const int32_t score = seam.horizontal[-(size - 2)];
    free(memory);
    return score == 0 ? SOLVE_NO_PATH : 2 * (NO_TURNS - score);
}

/* The stripes on their own: every word is packed, and every column is live. */
static inline int32_t stripes_turns(const struct board *board) {
    struct bitmap bitmap;
    int32_t turns = SOLVE_NO_MEMORY;
    if (bitmap_create(&bitmap, board->size)) {
        for (int32_t row = 0; row < board->size; row++) {
            bitmap.live[row] = (struct span){0, board->size};
            bitmap_pack(&bitmap, board, row, (struct span){0, bitmap.width});
        }
        turns = stripes_count(&bitmap);
    }
    bitmap_free(&bitmap);
    return turns;
}

#endif

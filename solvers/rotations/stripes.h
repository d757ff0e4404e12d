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

#ifdef __AVX2__
#include <immintrin.h>

typedef int16_t lanes __attribute__((vector_size(32)));

ALWAYS_INLINE lanes lanes_best(lanes one, lanes other) {
    return (lanes)_mm256_max_epi16((__m256i)one, (__m256i)other);
}

/* Keeps a score where `flags` is positive, and clears it where that is 0. */
ALWAYS_INLINE lanes lanes_keep(lanes scores, lanes flags) {
    return (lanes)_mm256_sign_epi16((__m256i)scores, (__m256i)flags);
}

/* Moves each score to the next lane, and puts *top in the first. It may read the 7 before that. */
ALWAYS_INLINE lanes lanes_down(lanes scores, const int16_t *top) {
    const __m256i before = _mm256_set_m128i(_mm256_castsi256_si128((__m256i)scores),
                                            _mm_loadu_si128((const __m128i *)(top - 7)));
    return (lanes)_mm256_alignr_epi8((__m256i)scores, before, 14);
}
#else
typedef int16_t lanes __attribute__((vector_size(16)));

ALWAYS_INLINE lanes lanes_best(lanes one, lanes other) {
    for (int32_t lane = 0; lane < 8; lane++)
        one[lane] = (int16_t)(one[lane] > other[lane] ? one[lane] : other[lane]);
    return one;
}

ALWAYS_INLINE lanes lanes_keep(lanes scores, lanes flags) {
    return scores & (flags > 0);
}

ALWAYS_INLINE lanes lanes_down(lanes scores, const int16_t *top) {
    return __builtin_shufflevector(scores, (lanes){0}, 8, 0, 1, 2, 3, 4, 5, 6) | (lanes){*top};
}
#endif

enum {
    LANES = sizeof(lanes) / sizeof(int16_t),
    NO_TURNS = INT16_MAX,
    /* A lane's 16 cells last 14 steps: a step looks one cell to the right, and the row below runs
     * one cell behind. One window of the bitmap fills the lanes four times. */
    FILL_STEPS = 14,
    FILLS = 4,
    /* The last lane starts left of the board, and the first runs on past its right edge. */
    SEAM_MARGIN = 2 * LANES + FILL_STEPS,
};

struct stripe {
    lanes horizontal, vertical;
};

/* The latest scores in each column, which one stripe leaves for the next. Column c is at index -c:
 * in that order, storing a vector puts every lane in its own column, and the last lane comes last.
 */
struct seam {
    int16_t *horizontal, *vertical;
};

/* Moves every lane 14 cells on, the first lane from `column`. `cells` has an entry for each lane
 * and one for the row below the stripe. */
ALWAYS_INLINE struct stripe stripe_advance(struct stripe stripe, const uint16_t *cells,
                                           struct seam seam, int32_t column) {
    lanes here, below;
    memcpy(&here, cells, sizeof here);
    memcpy(&below, cells + 1, sizeof below);
    const lanes lies = here & here >> 1, stands = here & below >> 1;
    const lanes turns = lies & stands & below >> 2;
    lanes bit = (lanes){0} + 1;
#pragma GCC unroll 14
    for (int32_t step = 0; step < FILL_STEPS; step++, bit += bit) {
        const ptrdiff_t index = -(ptrdiff_t)column - step;
        const lanes horizontal =
            lanes_best(stripe.horizontal, lanes_down(stripe.horizontal, &seam.horizontal[index]));
        const lanes vertical =
            lanes_best(stripe.vertical, lanes_down(stripe.vertical, &seam.vertical[index]));
        stripe.horizontal =
            lanes_best(lanes_keep(horizontal, lies & bit), lanes_keep(vertical - 1, turns & bit));
        stripe.vertical =
            lanes_best(lanes_keep(vertical, stands & bit), lanes_keep(horizontal, turns & bit));
        memcpy(&seam.horizontal[index], &stripe.horizontal, sizeof(lanes));
        memcpy(&seam.vertical[index], &stripe.vertical, sizeof(lanes));
    }
    return stripe;
}

/* Takes `seam` from the row above `top` to the stripe's last row. The first stripe may start in the
 * margin above the board, so that the last one ends on the board's last row. */
ALWAYS_INLINE void stripe_sweep(const struct bitmap *bitmap, int32_t top, struct seam seam) {
    struct stripe stripe = {0};
    int32_t column = -top; /* of the first lane */
    if (top <= 0)
        stripe.horizontal[-top] = NO_TURNS; /* as if the snake slid in from the left */
    else
        column = bitmap->live[top].first;
    const int32_t end = bitmap->live[top + LANES - 1].end + LANES - 1;

    while (column < end) {
        uint16_t cells[FILLS][LANES + 1];
        for (int32_t lane = 0; lane <= LANES; lane++) {
            const uint64_t window = bitmap_window(bitmap, top + lane, column - lane);
#pragma GCC unroll 4
            for (int32_t fill = 0; fill < FILLS; fill++)
                cells[fill][lane] = (uint16_t)(window >> fill * FILL_STEPS);
        }
        for (int32_t fill = 0; fill < FILLS && column < end; fill++, column += FILL_STEPS)
            stripe = stripe_advance(stripe, cells[fill], seam, column);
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
    for (int32_t top = (size - 1) % LANES + 1 - LANES; top < size; top += LANES)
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

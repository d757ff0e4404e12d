/* Stripes: the dynamic program of `rowdp`, on a vector of rows at once.
 *
 * A state depends only on the state above it, the state to its left, and the other orientation in
 * place, so the cells of an anti-diagonal are independent. Each lane walks along one row of a
 * stripe, a column behind the lane above. At the next step a lane's own cost is the cost to its
 * left, and its neighbour's is the cost above. The last lane leaves its costs for the next stripe.
 * A lane holds its row's cells as bits and tests one a step, so nothing has to be transposed.
 *
 * It is exact because it is the same recurrence, and no cost outgrows its lane. The snake starts
 * horizontal, so a cost only counts the turns back to horizontal, which are half of all turns. A
 * best path turns at most once on each of its 2n - 2 cells, and not on the last: that is at most
 * 32,766 such turns. Counted up from INT16_MIN they stay below -1, which leaves -1 to mean
 * "unreached". OR with a mask then blocks a state, and adding 1 needs no saturation.
 *
 * Compiled once for each instruction set. */
#ifndef SOLVERS_ROTATIONS_STRIPES_H
#define SOLVERS_ROTATIONS_STRIPES_H

#include <string.h>

#include "solvers/rotations/tuned.h"

#ifdef __AVX2__
#include <immintrin.h>

typedef int16_t lanes __attribute__((vector_size(32)));

ALWAYS_INLINE lanes lanes_least(lanes one, lanes other) {
    return (lanes)_mm256_min_epi16((__m256i)one, (__m256i)other);
}

/* Moves each cost to the next lane, and puts `top` in the first. */
ALWAYS_INLINE lanes lanes_down(lanes costs, int16_t top) {
    const __m256i before =
        _mm256_inserti128_si256(_mm256_set1_epi16(top), _mm256_castsi256_si128((__m256i)costs), 1);
    return (lanes)_mm256_alignr_epi8((__m256i)costs, before, 14);
}
#else
typedef int16_t lanes __attribute__((vector_size(16)));

ALWAYS_INLINE lanes lanes_least(lanes one, lanes other) {
    for (int32_t lane = 0; lane < 8; lane++)
        one[lane] = (int16_t)(one[lane] < other[lane] ? one[lane] : other[lane]);
    return one;
}

ALWAYS_INLINE lanes lanes_down(lanes costs, int16_t top) {
    return __builtin_shufflevector(costs, (lanes){0}, 8, 0, 1, 2, 3, 4, 5, 6) | (lanes){top};
}
#endif

enum {
    LANES = sizeof(lanes) / sizeof(int16_t),
    NO_TURNS = INT16_MIN,
    UNREACHED = -1,
    /* A lane's 16 cells last 14 steps: a step looks one cell to the right, and the row below runs
     * one cell behind. One window of the bitmap fills the lanes four times. */
    FILL_STEPS = 14,
    FILLS = 4,
    WINDOW_STEPS = FILLS * FILL_STEPS,
};

struct stripe {
    lanes horizontal, vertical;
};

/* The costs in one column of the row between two stripes. */
struct seam {
    int16_t horizontal, vertical;
};

/* Moves every lane 14 cells on. `cells` has an entry for each lane and one for the row below the
 * stripe, and `seam` points at the first lane's column. */
ALWAYS_INLINE struct stripe stripe_advance(struct stripe stripe, const uint16_t *cells,
                                           struct seam *seam) {
    lanes here, below;
    memcpy(&here, cells, sizeof here);
    memcpy(&below, cells + 1, sizeof below);
    const lanes lies = here & here >> 1, stands = here & below >> 1;
    const lanes turns = lies & stands & below >> 2;
    lanes bit = (lanes){0} + 1;
    for (int32_t step = 0; step < FILL_STEPS; step++, bit += bit) {
        const lanes horizontal =
            lanes_least(stripe.horizontal, lanes_down(stripe.horizontal, seam[step].horizontal));
        const lanes vertical =
            lanes_least(stripe.vertical, lanes_down(stripe.vertical, seam[step].vertical));
        const lanes no_turn = (turns & bit) == 0;
        stripe.horizontal = lanes_least(horizontal | ((lies & bit) == 0), (vertical + 1) | no_turn);
        stripe.vertical = lanes_least(vertical | ((stands & bit) == 0), horizontal | no_turn);
        seam[step - (LANES - 1)] =
            (struct seam){stripe.horizontal[LANES - 1], stripe.vertical[LANES - 1]};
    }
    return stripe;
}

/* Takes `seam` from the row above `top` to the stripe's last row. The first stripe may start in the
 * margin above the board, so that the last one ends on the board's last row. */
ALWAYS_INLINE void stripe_sweep(const struct bitmap *bitmap, int32_t top, struct seam *seam) {
    struct stripe stripe = {(lanes){0} + UNREACHED, (lanes){0} + UNREACHED};
    int32_t column = -top; /* of the first lane */
    if (top <= 0)
        stripe.horizontal[-top] = NO_TURNS; /* as if the snake slid in from the left */
    else
        column = bitmap->live[top].first * WORD_BITS;
    const int32_t live_end = bitmap->live[top + LANES - 1].end * WORD_BITS;
    const int32_t end = (live_end < bitmap->size ? live_end : bitmap->size) + LANES - 1;

    while (column < end) {
        uint16_t cells[FILLS][LANES + 1];
        for (int32_t lane = 0; lane <= LANES; lane++) {
            const uint64_t window = bitmap_window(bitmap, top + lane, column - lane);
#pragma GCC unroll 4
            for (int32_t fill = 0; fill < FILLS; fill++)
                cells[fill][lane] = (uint16_t)(window >> fill * FILL_STEPS);
        }
        for (int32_t fill = 0; fill < FILLS && column < end; fill++, column += FILL_STEPS)
            stripe = stripe_advance(stripe, cells[fill], seam + column);
    }
}

static inline int32_t stripes_turns(const struct bitmap *bitmap) {
    const int32_t size = bitmap->size;
    /* The last lane starts left of the board, and the first ends right of it. */
    const int32_t count = LANES + size + LANES + FILL_STEPS;
    struct seam *memory = malloc((size_t)count * sizeof *memory);
    if (!memory)
        return SOLVE_NO_MEMORY;
    memset(memory, UNREACHED, (size_t)count * sizeof *memory);
    struct seam *seam = memory + LANES;
    for (int32_t top = (size - 1) % LANES + 1 - LANES; top < size; top += LANES)
        stripe_sweep(bitmap, top, seam);
    const int32_t cost = seam[size - 2].horizontal;
    free(memory);
    return cost == UNREACHED ? SOLVE_NO_PATH : 2 * (cost - NO_TURNS);
}

#endif

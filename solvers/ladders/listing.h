/* Fills in the set of jumps, row by row, as far as the search needs it. */
#ifndef SOLVERS_LADDERS_LISTING_H
#define SOLVERS_LADDERS_LISTING_H

#include "solvers/backends/vectors.h"
#include "solvers/ladders/tuned.h"

enum {
    LISTED_PER_EFFORT = 32, /* so many squares are listed in a fraction of a textbook expansion */
    LISTED_AT_ONCE = 1024,
    LISTING_AHEAD_CELLS = 2048
};

ALWAYS_INLINE uint64_t reverse_bits(uint64_t bits) {
    bits = __builtin_bswap64(bits);
    bits = (bits & 0x0f0f0f0f0f0f0f0f) << 4 | (bits >> 4 & 0x0f0f0f0f0f0f0f0f);
    bits = (bits & 0x3333333333333333) << 2 | (bits >> 2 & 0x3333333333333333);
    return (bits & 0x5555555555555555) << 1 | (bits >> 1 & 0x5555555555555555);
}

/* The last piece of a long row overlaps the one before, so that it is a whole word too. The
 * hardware cannot foresee that the track goes up the board, so a later row is fetched by hand. */
ALWAYS_INLINE void list_row(uint64_t *jumps, uint32_t first_square, const int32_t *row,
                            const int32_t *later, uint32_t size, bool leftward) {
    const uint32_t length = smaller_of(size, WORD_BITS);
    for (uint32_t next = 0; next < size; next += WORD_BITS) {
        const uint32_t column = smaller_of(next, size - length);
        prefetch_cells(later + next, WORD_BITS);
        const uint64_t bits = filled_cells(row + column, (int32_t)length, LADDERS_PLAIN);
        if (leftward)
            add_squares(jumps, first_square + size - length - column,
                        reverse_bits(bits) >> (WORD_BITS - length));
        else
            add_squares(jumps, first_square + column, bits);
    }
}

static void list_jumps_through(struct forward *search, uint32_t square) {
    const struct track track = search->track;
    if (search->listed == 0) {
        memset(search->jumps, 0, search->words * sizeof *search->jumps);
        memset(search->standing - 1, 0, (search->words + 1) * sizeof *search->standing);
    }
    for (; search->listed < smaller_of(square, track.last); search->listed += track.size) {
        const uint32_t first = track.last - track.size - search->listed;
        const uint32_t ahead = smaller_of(first, track.size + LISTING_AHEAD_CELLS);
        const int32_t *row = track.cells + first;
        /* Two calls, so that each direction is compiled on its own. */
        if (place_of(&track, search->listed + 1).leftward)
            list_row(search->jumps, search->listed + 1, row, row - ahead, track.size, true);
        else
            list_row(search->jumps, search->listed + 1, row, row - ahead, track.size, false);
    }
}

ALWAYS_INLINE bool can_afford_listing(const struct forward *search, uint32_t square) {
    return square <= LISTED_AT_ONCE + (uint64_t)search->effort * LISTED_PER_EFFORT;
}

#endif

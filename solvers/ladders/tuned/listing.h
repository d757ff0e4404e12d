/* Fills in the set of jumps, row by row, as far as the search needs it. */
#ifndef SOLVERS_LADDERS_TUNED_LISTING_H
#define SOLVERS_LADDERS_TUNED_LISTING_H

#include "solvers/backends/vectors.h"
#include "solvers/ladders/tuned/tuned.h"

enum {
    LISTED_PER_EFFORT = 32, /* so many squares are listed in a fraction of a textbook expansion */
    LISTED_AT_ONCE_PER_EFFORT = 2,
    LISTED_FOR_FREE = 512,
    LISTING_AHEAD_CELLS = 2048,
    /* Narrow vectors also lack the instructions that pack lanes and gather their bits. */
    PASS_PRICE = VECTOR_BYTES > 16 ? 1 : 4
};

/* The last piece of a long row overlaps the one before, so that it is a whole word too. The
 * hardware cannot foresee that the track goes up the board, so a later row is fetched by hand. */
ALWAYS_INLINE void list_row(uint64_t *jumps, uint32_t first_square, const int32_t *row,
                            const int32_t *later, size_t size, bool leftward) {
    if (size < WORD_BITS) {
        const uint64_t bits = filled_cells(row, (int32_t)size, LADDERS_PLAIN);
        add_squares(jumps, first_square, leftward ? mirror_bits(bits) >> (WORD_BITS - size) : bits);
        return;
    }
    const uint32_t shift = first_square % WORD_BITS;
    const size_t final = size - WORD_BITS;
    uint64_t *word = &jumps[first_square / WORD_BITS], carry = *word;
    for (size_t along = 0; along < final; along += WORD_BITS) {
        prefetch_cells(later + along, WORD_BITS);
        const uint64_t bits =
            filled_64(row + (leftward ? final - along : along), LADDERS_PLAIN, leftward);
        *word++ = carry | bits << shift;
        carry = bits >> 1 >> (WORD_BITS - 1 - shift);
    }
    *word = carry;
    prefetch_cells(later + final, WORD_BITS);
    add_squares(jumps, first_square + (uint32_t) final,
                filled_64(row + (leftward ? 0 : final), LADDERS_PLAIN, leftward));
}

static void list_jumps_through(struct forward *search, uint32_t square) {
    const struct track track = search->track;
    if (search->listed == 0) /* `standing` follows it */
        memset(search->jumps, 0, 2 * sizeof *search->jumps * search->words);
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

/* A long stretch at once has to wait longer: the two searches may meet before it is needed. */
ALWAYS_INLINE bool can_afford_listing(const struct forward *search, uint32_t square) {
    const uint64_t effort = search->effort;
    return square <= LISTED_FOR_FREE + effort * LISTED_PER_EFFORT / PASS_PRICE &&
           square <= LISTED_FOR_FREE + effort * LISTED_AT_ONCE_PER_EFFORT + search->listed;
}

#endif

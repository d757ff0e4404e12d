/* Up to 64 cells of a row as one word: a set bit for a free cell, and bit 0 leftmost. */
#ifndef SOLVERS_ROTATIONS_BITS_H
#define SOLVERS_ROTATIONS_BITS_H

#include "solvers/backends/vectors.h"
#include "solvers/rotations/rotations.h"

/* Packs the first `count` cells, or the first 64 if there are more, and reads no others. */
ALWAYS_INLINE uint64_t pack_cells(const int32_t *cells, int32_t count) {
    const uint64_t beyond = count < WORD_BITS ? UINT64_MAX << count : 0;
    return ~(filled_cells(cells, count, ROTATIONS_FREE) | beyond);
}

/* Every place that snakes at `seeds` reach by sliding right through `open`, which includes the
 * seeds. Adding a seed to a run of ones sends a carry to the run's end, and clears the bits on its
 * way. */
ALWAYS_INLINE uint64_t slide_right(uint64_t seeds, uint64_t open) {
    return (open & ~(open + seeds)) | seeds;
}

#endif

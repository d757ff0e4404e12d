/* Up to 64 cells of a row as one word: a set bit for a free cell, and bit 0 leftmost. */
#ifndef SOLVERS_ROTATIONS_BITS_H
#define SOLVERS_ROTATIONS_BITS_H

#include "solvers/backends/vectors.h"
#include "solvers/rotations/rotations.h"

/* Packs 1 to 64 cells of the board. Unless they are few, it is quicker to take a whole word. */
ALWAYS_INLINE uint64_t pack_cells(const struct board *board, const int32_t *cells, int32_t count) {
    const uint64_t wanted = UINT64_MAX >> (WORD_BITS - count);
    if (count > WORD_BITS / 2 && board->cells + board_cell_count(board) - cells >= WORD_BITS)
        return ~filled_64(cells, ROTATIONS_FREE, false) & wanted;
    return ~filled_cells(cells, count, ROTATIONS_FREE) & wanted;
}

/* Every place that snakes at `seeds` reach by sliding right through `open`, which includes the
 * seeds. Adding a seed to a run of ones sends a carry to the run's end, and clears the bits on its
 * way. */
ALWAYS_INLINE uint64_t slide_right(uint64_t seeds, uint64_t open) {
    return (open & ~(open + seeds)) | seeds;
}

#endif

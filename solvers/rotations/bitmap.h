/* The board at one bit a cell, set where the cell is free. A word that was never packed reads as
 * blocked, and so do the margins, which spare the vector loop every check of bounds. */
#ifndef SOLVERS_ROTATIONS_BITMAP_H
#define SOLVERS_ROTATIONS_BITMAP_H

#include <stdlib.h>

#include "solvers/backends/scores.h"
#include "solvers/rotations/bits.h"

enum { MARGIN_ABOVE = 2 * SCORE_LANES - 1, MARGIN_BELOW = 2, MARGIN_LEFT = 1, MARGIN_RIGHT = 2 };

/* From `first` up to, but not including, `end`. */
struct span {
    int32_t first, end;
};

struct bitmap {
    int32_t size;
    int32_t width; /* words in a row, without the margins */
    uint64_t *words;
    /* For each row, columns that include every tail that the snake can reach. Neither bound falls
     * from one row to the next. */
    struct span *live;
};

/* Call bitmap_free even if this fails. */
static inline bool bitmap_create(struct bitmap *bitmap, int32_t size) {
    const int32_t width = (size + WORD_BITS - 1) / WORD_BITS;
    const int32_t count =
        (MARGIN_ABOVE + size + MARGIN_BELOW) * (MARGIN_LEFT + width + MARGIN_RIGHT);
    *bitmap = (struct bitmap){.size = size,
                              .width = width,
                              .words = calloc((size_t)count, sizeof *bitmap->words),
                              .live = malloc((size_t)size * sizeof *bitmap->live)};
    return bitmap->words && bitmap->live;
}

static inline void bitmap_free(struct bitmap *bitmap) {
    free(bitmap->words);
    free(bitmap->live);
}

static inline uint64_t *bitmap_row(const struct bitmap *bitmap, int32_t row) {
    return &bitmap->words[(MARGIN_ABOVE + row) * (MARGIN_LEFT + bitmap->width + MARGIN_RIGHT) +
                          MARGIN_LEFT];
}

/* Packs some words of a row, leaving out any in the right or lower margin. Callers go down the
 * board, so it also fetches the same columns of a later row. */
ALWAYS_INLINE void bitmap_pack(const struct bitmap *bitmap, const struct board *board, int32_t row,
                               struct span words) {
    enum { ROWS_AHEAD = 3 };
    const int32_t size = bitmap->size;
    if (row == size)
        return;
    const int32_t *cells = &board->cells[board_index(board, row, 0)];
    const int32_t *later = row + ROWS_AHEAD < size ? cells + ROWS_AHEAD * size : cells;
    uint64_t *packed = bitmap_row(bitmap, row);
    const ptrdiff_t whole_end = words.end < size / WORD_BITS ? words.end : size / WORD_BITS;
    ptrdiff_t word = words.first;
    for (; word < whole_end; word++) {
        prefetch_cells(later + word * WORD_BITS, WORD_BITS);
        packed[word] = ~filled_64(cells + word * WORD_BITS, ROTATIONS_FREE, false);
    }
    if (word < words.end && word < bitmap->width) {
        prefetch_cells(later + word * WORD_BITS, size % WORD_BITS);
        packed[word] = pack_cells(board, cells + word * WORD_BITS, size % WORD_BITS);
    }
}

static inline size_t bitmap_row_bits(const struct bitmap *bitmap) {
    return (size_t)(MARGIN_LEFT + bitmap->width + MARGIN_RIGHT) * WORD_BITS;
}

/* The number of a cell's bit. The cell may lie in a margin. */
static inline size_t bitmap_bit(const struct bitmap *bitmap, int32_t row, int32_t column) {
    return (size_t)(MARGIN_ABOVE + row) * bitmap_row_bits(bitmap) +
           (size_t)(MARGIN_LEFT * WORD_BITS + column);
}

/* The 64 cells from that bit on. */
static inline uint64_t bitmap_window(const struct bitmap *bitmap, size_t bit) {
    const uint64_t *pair = &bitmap->words[bit / WORD_BITS];
    return pair[0] >> bit % WORD_BITS | pair[1] << 1 << (~bit % WORD_BITS);
}

#endif

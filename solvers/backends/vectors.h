/* What an instruction set must provide. Its file defines VECTOR_BYTES, includes the kernels, and
 * defines the functions declared here. All else is written once, on these and on GNU C's vectors.
 */
#ifndef SOLVERS_BACKENDS_VECTORS_H
#define SOLVERS_BACKENDS_VECTORS_H

#include <string.h>

#include "solvers/variant.h"

typedef int32_t cell_vector __attribute__((vector_size(VECTOR_BYTES)));
typedef uint64_t word_vector __attribute__((vector_size(VECTOR_BYTES)));

enum {
    CELL_LANES = VECTOR_BYTES / sizeof(int32_t),
    WORD_LANES = VECTOR_BYTES / sizeof(uint64_t),
    CACHE_LINE_CELLS = 16
};

/* A bit for each of 8 or 64 valid cells that is not `blank`, which is 0 or -1. If `mirrored`,
 * bit 0 is the last cell's. */
ALWAYS_INLINE uint64_t filled_8(const int32_t *cells, int32_t blank);
ALWAYS_INLINE uint64_t filled_64(const int32_t *cells, int32_t blank, bool mirrored);

/* A bit for each lane that is not 0. */
ALWAYS_INLINE uint64_t nonzero_words(word_vector words);
ALWAYS_INLINE uint32_t nonzero_cells(cell_vector cells);

/* Appends the positive ones of CELL_LANES cells, and returns the new tail. It may write a whole
 * vector. */
ALWAYS_INLINE int32_t *append_positive(const int32_t *cells, int32_t *tail);

/* Appends `first` plus the number of each bit that is set, of which there is one at least. It may
 * write 16 entries more. */
ALWAYS_INLINE int32_t *append_bits(uint64_t bits, int32_t first, int32_t *tail);

/* Looks at `first` and the five cells after it, or before it if `leftward`; two more may be read.
 * Of those with a bit in `wanted`, it appends the positive ones, and returns a bit for each
 * negative one. None is 0. It may write 8 entries. */
ALWAYS_INLINE uint32_t split_six(const int32_t *first, bool leftward, uint32_t wanted,
                                 int32_t **tail);

/* A vector at any address. gcc may split a memcpy in halves, and pass them through the stack. */
typedef char loose_vector __attribute__((vector_size(VECTOR_BYTES), aligned(1), may_alias));
#define VECTOR_AT(address) (*(loose_vector *)(address))

ALWAYS_INLINE cell_vector load_cells(const int32_t *cells) {
    return (cell_vector)VECTOR_AT(cells);
}

ALWAYS_INLINE word_vector load_words(const uint64_t *words) {
    return (word_vector)VECTOR_AT(words);
}

ALWAYS_INLINE void store_cells(int32_t *cells, cell_vector vector) {
    VECTOR_AT(cells) = (loose_vector)vector;
}

ALWAYS_INLINE void store_words(uint64_t *words, word_vector vector) {
    VECTOR_AT(words) = (loose_vector)vector;
}

ALWAYS_INLINE uint64_t mirror_bits(uint64_t bits) {
    bits = __builtin_bswap64(bits);
    bits = (bits & 0x0f0f0f0f0f0f0f0f) << 4 | (bits >> 4 & 0x0f0f0f0f0f0f0f0f);
    bits = (bits & 0x3333333333333333) << 2 | (bits >> 2 & 0x3333333333333333);
    return (bits & 0x5555555555555555) << 1 | (bits >> 1 & 0x5555555555555555);
}

/* As `split_six`, for cells that are `step` apart. It reads no others. */
ALWAYS_INLINE uint32_t split_six_singly(const int32_t *first, ptrdiff_t step, uint32_t wanted,
                                        int32_t **tail) {
    uint32_t negative = 0;
#pragma GCC unroll 6
    for (int32_t index = 0; index < 6; index++) {
        const int32_t cell = first[index * step];
        **tail = cell;
        *tail += (cell > 0) & wanted >> index;
        negative |= (uint32_t)(cell < 0) << index;
    }
    return negative & wanted;
}

struct extremes {
    int32_t low, high;
};

/* The last vector overlaps the one before. Compilers turn the loops over lanes into vector code. */
ALWAYS_INLINE struct extremes extremes_of(const int32_t *values, size_t count) {
    struct extremes all = {INT32_MAX, INT32_MIN};
    int32_t low[CELL_LANES], high[CELL_LANES];
    if (count < CELL_LANES) {
        for (size_t index = 0; index < count; index++) {
            all.low = values[index] < all.low ? values[index] : all.low;
            all.high = values[index] > all.high ? values[index] : all.high;
        }
        return all;
    }
    for (size_t lane = 0; lane < CELL_LANES; lane++)
        low[lane] = high[lane] = values[count - CELL_LANES + lane];
    for (const int32_t *end = values + count - CELL_LANES; values < end; values += CELL_LANES)
        for (size_t lane = 0; lane < CELL_LANES; lane++) {
            low[lane] = values[lane] < low[lane] ? values[lane] : low[lane];
            high[lane] = values[lane] > high[lane] ? values[lane] : high[lane];
        }
    for (size_t lane = 0; lane < CELL_LANES; lane++) {
        all.low = low[lane] < all.low ? low[lane] : all.low;
        all.high = high[lane] > all.high ? high[lane] : all.high;
    }
    return all;
}

/* As `filled_64` for the first `count` cells, or 64 if there are more. It reads no others. */
ALWAYS_INLINE uint64_t filled_cells(const int32_t *cells, int32_t count, int32_t blank) {
    if (count >= WORD_BITS)
        return filled_64(cells, blank, false);
    uint64_t filled = 0;
    if (count < 8) {
        for (int32_t index = 0; index < count; index++)
            filled |= (uint64_t)(cells[index] != blank) << index;
        return filled;
    }
    for (int32_t index = 0; index + 8 < count; index += 8)
        filled |= filled_8(cells + index, blank) << index;
    return filled | filled_8(cells + count - 8, blank) << (count - 8);
}

ALWAYS_INLINE void prefetch_cells(const int32_t *cells, int32_t count) {
#pragma GCC unroll 8
    for (int32_t index = 0; index < count; index += CACHE_LINE_CELLS)
        __builtin_prefetch(cells + index);
}

#endif

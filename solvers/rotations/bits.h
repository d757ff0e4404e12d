/* Up to 64 cells of a row as one word: a set bit for a free cell, and bit 0 leftmost. */
#ifndef SOLVERS_ROTATIONS_BITS_H
#define SOLVERS_ROTATIONS_BITS_H

#include <string.h>

#include "solvers/variant.h"

enum { WORD_BITS = 64, CACHE_LINE_CELLS = 16 };

#ifdef __AVX2__
#include <immintrin.h>

ALWAYS_INLINE __m256i load_8(const int32_t *cells) {
    return _mm256_loadu_si256((const __m256i *)cells);
}

ALWAYS_INLINE uint64_t blocked_8(const int32_t *cells) {
    return (uint32_t)_mm256_movemask_ps(_mm256_castsi256_ps(_mm256_slli_epi32(load_8(cells), 31)));
}

/* Narrowing works within each half of a register, so a permutation restores the order. */
ALWAYS_INLINE uint64_t blocked_32(const int32_t *cells) {
    const __m256i bytes =
        _mm256_packs_epi16(_mm256_packs_epi32(load_8(cells), load_8(cells + 8)),
                           _mm256_packs_epi32(load_8(cells + 16), load_8(cells + 24)));
    const __m256i ordered =
        _mm256_permutevar8x32_epi32(bytes, _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7));
    return (uint32_t)_mm256_movemask_epi8(_mm256_slli_epi32(ordered, 7));
}
#else
/* Lane k collects every fourth cell from cell k on, four bits apart. */
ALWAYS_INLINE uint64_t blocked_quads(const int32_t *cells, int32_t count) {
    uint32_t __attribute__((vector_size(16))) quad, bits = {0};
#pragma GCC unroll 8
    for (int32_t index = 0; index < count; index += 4) {
        memcpy(&quad, cells + index, sizeof quad);
        bits |= quad << index;
    }
    return bits[0] | bits[1] << 1 | bits[2] << 2 | bits[3] << 3;
}

ALWAYS_INLINE uint64_t blocked_8(const int32_t *cells) {
    return blocked_quads(cells, 8);
}

ALWAYS_INLINE uint64_t blocked_32(const int32_t *cells) {
    return blocked_quads(cells, 32);
}
#endif

/* Packs the first `count` cells, or the first 64 if there are more, and reads no others. */
ALWAYS_INLINE uint64_t pack_cells(const int32_t *cells, int32_t count) {
    if (count >= WORD_BITS)
        return ~(blocked_32(cells) | blocked_32(cells + 32) << 32);
    uint64_t blocked = UINT64_MAX << count;
    if (count < 8) {
        for (int32_t index = 0; index < count; index++)
            blocked |= (uint64_t)cells[index] << index;
        return ~blocked;
    }
    for (int32_t index = 0; index + 8 < count; index += 8)
        blocked |= blocked_8(cells + index) << index;
    return ~(blocked | blocked_8(cells + count - 8) << (count - 8));
}

ALWAYS_INLINE void prefetch_cells(const int32_t *cells, int32_t count) {
#pragma GCC unroll 8
    for (int32_t index = 0; index < count; index += CACHE_LINE_CELLS)
        __builtin_prefetch(cells + index);
}

/* Every place that snakes at `seeds` reach by sliding right through `open`, which includes the
 * seeds. Adding a seed to a run of ones sends a carry to the run's end, and clears the bits on its
 * way. */
ALWAYS_INLINE uint64_t slide_right(uint64_t seeds, uint64_t open) {
    return (open & ~(open + seeds)) | seeds;
}

#endif

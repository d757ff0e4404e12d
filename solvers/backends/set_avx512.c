/* AVX-512: vectors of 64 bytes, masks, and an instruction that packs chosen lanes together. */
#include <immintrin.h>

#define VECTOR_BYTES 64
#include "solvers/backend.h"
#include "solvers/backends/passes.h"
#include "solvers/ladders/tuned/kernels.h"

ALWAYS_INLINE __m256i load_8(const int32_t *cells) {
    return _mm256_loadu_si256((const __m256i *)cells);
}

ALWAYS_INLINE uint64_t filled_8(const int32_t *cells, int32_t blank) {
    return _mm256_cmpgt_epi32_mask(load_8(cells), _mm256_set1_epi32(blank));
}

ALWAYS_INLINE __m512i narrow_32(const int32_t *cells) {
    return _mm512_packs_epi32((__m512i)load_cells(cells), (__m512i)load_cells(cells + 16));
}

/* Narrowing works within each quarter of a register, so a permutation restores the order. */
ALWAYS_INLINE uint64_t filled_64(const int32_t *cells, int32_t blank, bool mirrored) {
    const cell_vector order = {0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15};
    __m512i bytes =
        _mm512_permutexvar_epi32((__m512i)(mirrored ? 15 - order : order),
                                 _mm512_packs_epi16(narrow_32(cells), narrow_32(cells + 32)));
    if (mirrored)
        bytes =
            _mm512_shuffle_epi8(bytes, _mm512_broadcast_i32x4(_mm_setr_epi8(
                                           3, 2, 1, 0, 7, 6, 5, 4, 11, 10, 9, 8, 15, 14, 13, 12)));
    return _mm512_cmpgt_epi8_mask(bytes, _mm512_set1_epi8((char)blank));
}

ALWAYS_INLINE uint64_t nonzero_words(word_vector words) {
    return _mm512_test_epi64_mask((__m512i)words, (__m512i)words);
}

ALWAYS_INLINE uint32_t nonzero_cells(cell_vector cells) {
    return _mm512_test_epi32_mask((__m512i)cells, (__m512i)cells);
}

/* Packing straight into memory is slow on Zen 4, and the form that zeroes the other lanes waits for
 * the register that it overwrites. */
ALWAYS_INLINE int32_t *append_positive(const int32_t *cells, int32_t *tail) {
    const __m512i vector = (__m512i)load_cells(cells);
    const __mmask16 positive = _mm512_cmpgt_epi32_mask(vector, _mm512_setzero_si512());
    _mm512_storeu_si512(tail, _mm512_mask_compress_epi32(vector, positive, vector));
    return tail + __builtin_popcountll(positive);
}

ALWAYS_INLINE int32_t *append_bits(uint64_t bits, int32_t first, int32_t *tail) {
    const word_vector numbers =
        (word_vector){0, 1, 2, 3, 4, 5, 6, 7} * 0x0808080808080808 + 0x0706050403020100;
    int32_t *end = tail + __builtin_popcountll(bits);
    __m512i packed = _mm512_mask_compress_epi8((__m512i)numbers, bits, (__m512i)numbers);
    do {
        const __m512i wide = _mm512_cvtepu8_epi32(_mm512_castsi512_si128(packed));
        _mm512_storeu_si512(tail, (__m512i)((cell_vector)wide + first));
        packed = _mm512_alignr_epi32(packed, packed, 4);
    } while ((tail += CELL_LANES) < end);
    return end;
}

ALWAYS_INLINE uint32_t split_six(const int32_t *first, bool leftward, uint32_t wanted,
                                 int32_t **tail) {
    static const int32_t orders[2][8] = {{0, 1, 2, 3, 4, 5, 6, 7}, {7, 6, 5, 4, 3, 2, 1, 0}};
    const __m256i cells =
        _mm256_permutevar8x32_epi32(load_8(first - 7 * leftward), load_8(orders[leftward]));
    const uint32_t others = wanted & (uint32_t)_mm256_movemask_ps((__m256)cells);
    _mm256_storeu_si256((__m256i *)*tail,
                        _mm256_mask_compress_epi32(cells, (__mmask8)(wanted ^ others), cells));
    *tail += __builtin_popcount(wanted ^ others);
    return others;
}

/* `rotations` gains too little from wider vectors to be worth a third version. */
const struct backend backend_avx512 = {.name = "avx512",
                                       .needs = FEATURE_AVX2 | FEATURE_AVX512,
                                       .read = read_pass,
                                       .find_invalid = find_invalid,
                                       .ladders = &ladders_kernels,
                                       .rotations = &rotations_avx2};

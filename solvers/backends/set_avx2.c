/* AVX2: vectors of 32 bytes. */
#include <immintrin.h>

#define VECTOR_BYTES 32
#include "solvers/backend.h"
#include "solvers/backends/passes.h"
#include "solvers/ladders/tuned/kernels.h"
#include "solvers/rotations/band.h"
#include "solvers/rotations/flood.h"

/* For each set of lanes, their numbers, a byte apiece. Each macro doubles the table: the sets
 * without its lane, then those with it. */
#define WITH(later, lane) ((uint64_t)(later) << 8 | (lane))
#define SETS_0(later) (later), WITH(later, 0)
#define SETS_1(later) SETS_0(later), SETS_0(WITH(later, 1))
#define SETS_2(later) SETS_1(later), SETS_1(WITH(later, 2))
#define SETS_3(later) SETS_2(later), SETS_2(WITH(later, 3))
#define SETS_4(later) SETS_3(later), SETS_3(WITH(later, 4))
#define SETS_5(later) SETS_4(later), SETS_4(WITH(later, 5))
#define SETS_6(later) SETS_5(later), SETS_5(WITH(later, 6))
#define SETS_7(later) SETS_6(later), SETS_6(WITH(later, 7))
static const uint64_t lanes_of_set[1 << CELL_LANES] = {SETS_7(0)};

ALWAYS_INLINE uint32_t true_lanes(cell_vector truths) {
    return (uint32_t)_mm256_movemask_ps((__m256)truths);
}

ALWAYS_INLINE uint64_t filled_8(const int32_t *cells, int32_t blank) {
    return true_lanes(load_cells(cells) > blank);
}

ALWAYS_INLINE __m256i narrow_16(const int32_t *cells) {
    return _mm256_packs_epi32((__m256i)load_cells(cells), (__m256i)load_cells(cells + 8));
}

/* Narrowing works within each half of a register, so a permutation restores the order. */
ALWAYS_INLINE uint64_t filled_32(const int32_t *cells, int32_t blank, bool mirrored) {
    __m256i bytes =
        _mm256_permutevar8x32_epi32(_mm256_packs_epi16(narrow_16(cells), narrow_16(cells + 16)),
                                    mirrored ? _mm256_setr_epi32(7, 3, 6, 2, 5, 1, 4, 0)
                                             : _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7));
    if (mirrored)
        bytes =
            _mm256_shuffle_epi8(bytes, _mm256_broadcastsi128_si256(_mm_setr_epi8(
                                           3, 2, 1, 0, 7, 6, 5, 4, 11, 10, 9, 8, 15, 14, 13, 12)));
    return (uint32_t)_mm256_movemask_epi8(_mm256_cmpgt_epi8(bytes, _mm256_set1_epi8((char)blank)));
}

ALWAYS_INLINE uint64_t filled_64(const int32_t *cells, int32_t blank, bool mirrored) {
    return filled_32(cells + 32 * mirrored, blank, mirrored) |
           filled_32(cells + 32 * !mirrored, blank, mirrored) << 32;
}

ALWAYS_INLINE uint64_t nonzero_words(word_vector words) {
    return (uint32_t)_mm256_movemask_pd((__m256d)(words == 0)) ^ 0xf;
}

ALWAYS_INLINE uint32_t nonzero_cells(cell_vector cells) {
    return true_lanes(cells == 0) ^ 0xff;
}

ALWAYS_INLINE int32_t *append_lanes(cell_vector cells, uint64_t set, int32_t *tail) {
    const __m256i lanes =
        _mm256_cvtepu8_epi32(_mm_loadl_epi64((const __m128i *)&lanes_of_set[set]));
    _mm256_storeu_si256((__m256i *)tail, _mm256_permutevar8x32_epi32((__m256i)cells, lanes));
    return tail + __builtin_popcountll(set);
}

ALWAYS_INLINE int32_t *append_positive(const int32_t *cells, int32_t *tail) {
    const cell_vector vector = load_cells(cells);
    return append_lanes(vector, true_lanes(vector > 0), tail);
}

ALWAYS_INLINE int32_t *append_bits(uint64_t bits, int32_t first, int32_t *tail) {
    int32_t *end = tail + __builtin_popcountll(bits);
    do {
#pragma GCC unroll 4
        for (int32_t step = 0; step < 4; step++, bits &= bits - 1)
            *tail++ = first + (int32_t)_tzcnt_u64(bits);
    } while (bits);
    return end;
}

ALWAYS_INLINE uint32_t split_six(const int32_t *first, bool leftward, uint32_t wanted,
                                 int32_t **tail) {
    static const cell_vector orders[2] = {{0, 1, 2, 3, 4, 5, 6, 7}, {7, 6, 5, 4, 3, 2, 1, 0}};
    const cell_vector cells = (cell_vector)_mm256_permutevar8x32_epi32(
        (__m256i)load_cells(first - 7 * leftward), (__m256i)orders[leftward]);
    const uint32_t positive = true_lanes(cells > 0);
    *tail = append_lanes(cells, wanted & positive, *tail);
    return wanted & ~positive;
}

ALWAYS_INLINE score_vector scores_best(score_vector one, score_vector other) {
    return (score_vector)_mm256_max_epi16((__m256i)one, (__m256i)other);
}

ALWAYS_INLINE score_vector scores_keep(score_vector scores, score_vector flags, score_vector bit) {
    return (score_vector)_mm256_sign_epi16((__m256i)scores, (__m256i)(flags & bit));
}

ALWAYS_INLINE score_vector scores_down(score_vector scores, const int16_t *top) {
    const __m256i before = _mm256_set_m128i(_mm256_castsi256_si128((__m256i)scores),
                                            _mm_loadu_si128((const __m128i *)(top - 7)));
    return (score_vector)_mm256_alignr_epi8((__m256i)scores, before, 14);
}

const struct rotations_methods rotations_avx2 = {
    .band = band_turns, .flood = flood_turns, .stripes = stripes_turns};

const struct backend backend_avx2 = {.name = "avx2",
                                     .needs = FEATURE_AVX2,
                                     .read = read_pass,
                                     .find_invalid = find_invalid,
                                     .ladders = &ladders_kernels,
                                     .rotations = &rotations_avx2};

/* The hot loops of the jump list with AVX2, and with an instruction that counts bits. */
#include <immintrin.h>

#include "solvers/ladders/advance.h"
#include "solvers/ladders/listing.h"

/* For each direction and each set of cells, the lanes that hold them, a byte apiece in the order
 * of the track. Each macro doubles the table: the sets without its cell, then those with it. */
#define WITH(later, cell, flip) ((uint64_t)(later) << 8 | ((cell) ^ (flip)))
#define SETS_0(later, flip) (later), WITH(later, 0, flip)
#define SETS_1(later, flip) SETS_0(later, flip), SETS_0(WITH(later, 1, flip), flip)
#define SETS_2(later, flip) SETS_1(later, flip), SETS_1(WITH(later, 2, flip), flip)
#define SETS_3(later, flip) SETS_2(later, flip), SETS_2(WITH(later, 3, flip), flip)
#define SETS_4(later, flip) SETS_3(later, flip), SETS_3(WITH(later, 4, flip), flip)
#define SETS_5(later, flip) SETS_4(later, flip), SETS_4(WITH(later, 5, flip), flip)
#define SETS_6(later, flip) SETS_5(later, flip), SETS_5(WITH(later, 6, flip), flip)
#define SETS_7(later, flip) SETS_6(later, flip), SETS_6(WITH(later, 7, flip), flip)
static const uint64_t lanes_of_set[2][1 << LANES] = {{SETS_7(0, 0)}, {SETS_7(0, LANES - 1)}};

ALWAYS_INLINE __m256i load_lanes(struct stretch stretch, size_t along) {
    return _mm256_loadu_si256((const __m256i *)part_of(stretch, along, LANES).cells);
}

/* Only a plain cell has its sign bit set, and packing cells into bytes keeps their signs. */
ALWAYS_INLINE uint32_t find_jumps(struct stretch stretch) {
    if (stretch.length == LANES) {
        __m256i cells = load_lanes(stretch, 0);
        if (stretch.leftward)
            cells = _mm256_permutevar8x32_epi32(cells, _mm256_setr_epi32(7, 6, 5, 4, 3, 2, 1, 0));
        return (uint32_t)_mm256_movemask_ps(_mm256_castsi256_ps(cells)) ^ UINT8_MAX;
    }
    __m256i bytes =
        _mm256_packs_epi16(_mm256_packs_epi32(load_lanes(stretch, 0), load_lanes(stretch, 8)),
                           _mm256_packs_epi32(load_lanes(stretch, 16), load_lanes(stretch, 24)));
    /* Packing works in halves of a vector, and leaves the cells shuffled in fours. */
    bytes = _mm256_permutevar8x32_epi32(bytes, _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7));
    if (stretch.leftward) {
        const __m128i mirror = _mm_setr_epi8(7, 6, 5, 4, 3, 2, 1, 0, 15, 14, 13, 12, 11, 10, 9, 8);
        bytes = _mm256_shuffle_epi8(bytes, _mm256_broadcastsi128_si256(mirror));
    }
    return ~(uint32_t)_mm256_movemask_epi8(bytes);
}

ALWAYS_INLINE int32_t *copy_ends(struct stretch stretch, uint32_t jumps, int32_t *tail) {
#pragma GCC unroll 4
    for (size_t along = 0; along < stretch.length; along += LANES) {
        const uint64_t set = jumps >> along & UINT8_MAX;
        const __m256i lanes = _mm256_cvtepu8_epi32(
            _mm_loadl_epi64((const __m128i *)&lanes_of_set[stretch.leftward][set]));
        _mm256_storeu_si256((__m256i *)tail,
                            _mm256_permutevar8x32_epi32(load_lanes(stretch, along), lanes));
        tail += __builtin_popcountll(set);
    }
    return tail;
}

const struct kernels ladders_kernels_avx2 = {list_jumps, advance};

/* The hot loops of the jump list with AVX2, and with an instruction that counts bits. */
#include <immintrin.h>

#include "solvers/ladders/advance.h"
#include "solvers/ladders/listing.h"

/* For each set of lanes, their numbers in rising order, four bits apiece. Each macro doubles the
 * table: the sets without its lane, then those with it. */
#define SETS_0(above) (above), (above) << 4
#define SETS_1(above) SETS_0(above), SETS_0((above) << 4 | 1)
#define SETS_2(above) SETS_1(above), SETS_1((above) << 4 | 2)
#define SETS_3(above) SETS_2(above), SETS_2((above) << 4 | 3)
#define SETS_4(above) SETS_3(above), SETS_3((above) << 4 | 4)
#define SETS_5(above) SETS_4(above), SETS_4((above) << 4 | 5)
#define SETS_6(above) SETS_5(above), SETS_5((above) << 4 | 6)
static const int32_t lanes_of_set[1 << LANES] = {SETS_6(0), SETS_6(7)};

ALWAYS_INLINE uint32_t take_lanes(const int32_t *cells, bool leftward, uint32_t skip,
                                  int32_t **tail) {
    __m256i values = _mm256_loadu_si256((const __m256i *)cells);
    if (leftward)
        values = _mm256_permutevar8x32_epi32(values, _mm256_setr_epi32(7, 6, 5, 4, 3, 2, 1, 0));
    /* Only a plain cell has its sign bit set. */
    const uint32_t plain = (uint32_t)_mm256_movemask_ps(_mm256_castsi256_ps(values));
    const uint32_t jumps = (plain ^ UINT8_MAX) >> skip << skip;
    const __m256i order = _mm256_srlv_epi32(_mm256_set1_epi32(lanes_of_set[jumps]),
                                            _mm256_setr_epi32(0, 4, 8, 12, 16, 20, 24, 28));
    _mm256_storeu_si256((__m256i *)*tail, _mm256_permutevar8x32_epi32(values, order));
    *tail += __builtin_popcount(jumps);
    return jumps;
}

const struct kernels ladders_kernels_avx2 = {list_jumps, advance};

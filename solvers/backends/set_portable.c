/* Plain C on vectors of 16 bytes, which every 64-bit processor has. */
#define VECTOR_BYTES 16
#include "solvers/backend.h"
#include "solvers/backends/passes.h"
#include "solvers/ladders/tuned/kernels.h"
#include "solvers/rotations/band.h"
#include "solvers/rotations/flood.h"

/* Each cell picks its own bit, and the lanes are merged once. */
ALWAYS_INLINE uint64_t filled_quads(const int32_t *cells, int32_t count, int32_t blank) {
    typedef uint32_t bit_quad __attribute__((vector_size(VECTOR_BYTES)));
    bit_quad bits = {0};
#pragma GCC unroll 8
    for (int32_t index = 0; index < count; index += CELL_LANES) {
        const cell_vector quad = load_cells(cells + index);
        bits |= (blank == 0 ? (bit_quad)quad : ~(bit_quad)quad >> 31) << index;
    }
    return bits[0] | bits[1] << 1 | bits[2] << 2 | bits[3] << 3;
}

ALWAYS_INLINE uint64_t filled_8(const int32_t *cells, int32_t blank) {
    return filled_quads(cells, 8, blank);
}

ALWAYS_INLINE uint64_t filled_64(const int32_t *cells, int32_t blank, bool mirrored) {
    const uint64_t bits = filled_quads(cells, 32, blank) | filled_quads(cells + 32, 32, blank)
                                                               << 32;
    return mirrored ? mirror_bits(bits) : bits;
}

ALWAYS_INLINE uint64_t nonzero_words(word_vector words) {
    return (uint64_t)(words[0] != 0) | (uint64_t)(words[1] != 0) << 1;
}

ALWAYS_INLINE uint32_t nonzero_cells(cell_vector cells) {
    const word_vector bits = (word_vector)((cells != 0) & (cell_vector){1, 2, 4, 8});
    return (uint32_t)(bits[0] | bits[1]) | (uint32_t)((bits[0] | bits[1]) >> 32);
}

ALWAYS_INLINE int32_t *append_positive(const int32_t *cells, int32_t *tail) {
#pragma GCC unroll 4
    for (int32_t lane = 0; lane < CELL_LANES; lane++) {
        const int32_t cell = cells[lane];
        *tail = cell;
        tail += cell > 0;
    }
    return tail;
}

ALWAYS_INLINE int32_t *append_bits(uint64_t bits, int32_t first, int32_t *tail) {
    do {
#pragma GCC unroll 3
        for (int32_t step = 0; step < 3; step++, bits &= bits - 1) {
            *tail = first + __builtin_ctzll(bits | UINT64_C(1) << 63);
            tail += bits != 0;
        }
    } while (bits);
    return tail;
}

ALWAYS_INLINE uint32_t split_six(const int32_t *first, bool leftward, uint32_t wanted,
                                 int32_t **tail) {
    return split_six_singly(first, leftward ? -1 : 1, wanted, tail);
}

ALWAYS_INLINE score_vector scores_best(score_vector one, score_vector other) {
    for (int32_t lane = 0; lane < SCORE_LANES; lane++)
        one[lane] = (int16_t)(one[lane] > other[lane] ? one[lane] : other[lane]);
    return one;
}

ALWAYS_INLINE score_vector scores_keep(score_vector scores, score_vector flags, score_vector bit) {
    return scores & ((flags & bit) > 0);
}

ALWAYS_INLINE score_vector scores_down(score_vector scores, const int16_t *top) {
    return __builtin_shufflevector(scores, (score_vector){0}, 8, 0, 1, 2, 3, 4, 5, 6) |
           (score_vector){*top};
}

static const struct rotations_methods rotations_portable = {
    .band = band_turns, .flood = flood_turns, .stripes = stripes_turns};

const struct backend backend_portable = {.name = "portable",
                                         .read = read_pass,
                                         .find_invalid = find_invalid,
                                         .ladders = &ladders_kernels,
                                         .rotations = &rotations_portable};

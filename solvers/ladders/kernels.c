/* The hot loops of the jump list in plain C, for any processor. */
#include "solvers/ladders/advance.h"
#include "solvers/ladders/listing.h"

typedef int32_t quad __attribute__((vector_size(4 * sizeof(int32_t))));

/* Each cell picks its own bit, four cells at a time, which every 64-bit processor can do. */
ALWAYS_INLINE uint32_t find_jumps(struct stretch stretch) {
    typedef uint32_t bit_quad __attribute__((vector_size(sizeof(quad))));
    const bit_quad bits = stretch.leftward ? (bit_quad){8, 4, 2, 1} : (bit_quad){1, 2, 4, 8};
    bit_quad jumps = {0};
#pragma GCC unroll 8
    for (uint32_t along = 0; along < stretch.length; along += 4) {
        quad cells;
        memcpy(&cells, part_of(stretch, along, 4).cells, sizeof cells);
        jumps |= (bit_quad)(cells > 0) & bits << along;
    }
    return jumps[0] | jumps[1] | jumps[2] | jumps[3];
}

ALWAYS_INLINE int32_t *copy_ends(struct stretch stretch, uint32_t jumps, int32_t *tail) {
    for (; jumps; jumps &= jumps - 1)
        *tail++ = *part_of(stretch, (size_t)__builtin_ctz(jumps), 1).cells;
    return tail;
}

const struct kernels ladders_kernels_portable = {list_jumps, advance};

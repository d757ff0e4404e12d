/* The hot loops of the jump list in plain C, for any processor. */
#include "solvers/ladders/advance.h"
#include "solvers/ladders/listing.h"

ALWAYS_INLINE uint32_t take_lanes(const int32_t *cells, bool leftward, uint32_t skip,
                                  int32_t **tail) {
    uint32_t bits = 0;
#pragma GCC unroll 8
    for (uint32_t lane = skip; lane < LANES; lane++) {
        const int32_t cell = cells[leftward ? LANES - 1 - lane : lane];
        const uint32_t is_jump = cell >= 0;
        **tail = cell;
        *tail += is_jump;
        bits |= is_jump << lane;
    }
    return bits;
}

const struct kernels ladders_kernels_portable = {list_jumps, advance};

/* level-linear-byte-soa, with a block from malloc for each array. */
#define TWIN_SEPARATE_BLOCKS true
#include "solvers/rotations/search.h"

int32_t rotations_separate_blocks(const struct board *board) {
    return search(
        (struct choices){DEPTH_level, COORDS_linear, VISITED_byte, QUEUE_soa, rotations_oriented},
        board);
}

/* level-linear-byte-soa, with a block from malloc for each array. */
#define TWIN_SEPARATE_BLOCKS true
#include "solvers/ladders/search.h"

int32_t ladders_separate_blocks(const struct board *board) {
    return search(
        (struct choices){DEPTH_level, COORDS_linear, VISITED_byte, QUEUE_soa, ladders_oriented},
        board);
}

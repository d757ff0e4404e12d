/* level-linear-byte-aos, with a ring buffer that doubles in place when it is full. */
#define TWIN_RING true
#include "solvers/rotations/search.h"

int32_t rotations_ring_queue(const struct board *board) {
    return search(
        (struct choices){DEPTH_level, COORDS_linear, VISITED_byte, QUEUE_aos, rotations_oriented},
        board);
}

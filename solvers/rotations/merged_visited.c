/* dist-linear-byte-aos, with the distance array as its visited set. */
#define TWIN_MERGED true
#include "solvers/rotations/search.h"

int32_t rotations_merged_visited(const struct board *board) {
    return search(
        (struct choices){DEPTH_dist, COORDS_linear, VISITED_byte, QUEUE_aos, rotations_oriented},
        board);
}

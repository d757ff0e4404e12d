/* dist-linear-byte-aos, with the distance array as its visited set. */
#define TWIN_MERGED true
#include "solvers/ladders/search.h"

int32_t ladders_merged_visited(const struct board *board) {
    return search(
        (struct choices){DEPTH_dist, COORDS_linear, VISITED_byte, QUEUE_aos, ladders_oriented},
        board);
}

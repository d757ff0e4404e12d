/* Variants that differ from one of the factorial in a single further choice. */
#include "solvers/ladders/search.h"

#define LINEAR .coords = COORDS_linear, .oriented = ladders_oriented

int32_t ladders_goal_on_push(const struct board *board) {
    return search((struct choices){LINEAR, .goal_on_push = true}, board);
}

int32_t ladders_ring_queue(const struct board *board) {
    return search((struct choices){LINEAR, .ring = true}, board);
}

int32_t ladders_merged_visited(const struct board *board) {
    return search((struct choices){LINEAR, .depth = DEPTH_dist, .merged = true}, board);
}

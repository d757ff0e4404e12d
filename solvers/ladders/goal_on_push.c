/* level-linear-byte-aos, but it tests for the goal as it queues a state. */
#define TWIN_GOAL_ON_PUSH true
#include "solvers/ladders/search.h"

int32_t ladders_goal_on_push(const struct board *board) {
    return search(
        (struct choices){DEPTH_level, COORDS_linear, VISITED_byte, QUEUE_aos, ladders_oriented},
        board);
}

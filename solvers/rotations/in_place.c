/* level-linear-byte-aos, without its copy of the board. */
#define TWIN_IN_PLACE true
#include "solvers/rotations/search.h"

int32_t rotations_in_place(const struct board *board) {
    return search(
        (struct choices){DEPTH_level, COORDS_linear, VISITED_byte, QUEUE_aos, rotations_oriented},
        board);
}

/* Cells blocked at random. The start and the target stay free. */
#include "gen/families.h"

void rotations_draw_random(struct board *board, double density, struct random *random) {
    const size_t count = board_cell_count(board);
    board_fill(board, ROTATIONS_FREE);
    for (size_t index = 2; density > 0 && index + 2 < count; index++)
        board->cells[index] = random_chance(random, density);
}

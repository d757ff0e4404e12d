/* `corridor`: one passage through solid ground, which goes right and down by turns. It is one cell
 * wide, but for a 2x2 block at each bend. */
#include "gen/families.h"
#include "gen/rotations/carve.h"

enum { LEAST_LEG = 3, LEGS_ACROSS = 8 };

static int32_t draw_leg(const struct board *board, int32_t from, struct random *random) {
    const int32_t leg =
        random_between(random, LEAST_LEG, LEAST_LEG + 1 + board->size / LEGS_ACROSS);
    return from + leg < board->size - 2 ? leg : board->size - 2 - from;
}

void rotations_draw_corridor(struct board *board, double density, struct random *random) {
    (void)density;
    board_fill(board, ROTATIONS_BLOCKED);
    struct cell bend = {0, 0};
    do {
        const int32_t right = draw_leg(board, bend.column, random);
        const int32_t down = draw_leg(board, bend.row, random);
        carve(board, bend.row, bend.column, 1, right);
        bend.column += right;
        carve(board, bend.row, bend.column, 2, 2);
        carve(board, bend.row, bend.column, down, 1);
        bend.row += down;
        carve(board, bend.row, bend.column, 2, 2);
    } while (bend.row < board->size - 2 || bend.column < board->size - 2);
}

/* `winding`: a lightly cluttered board crossed by walls along anti-diagonals, with scattered gates.
 *
 * The tail stands on every anti-diagonal on its way, so it must stand in a gate of every wall. The
 * cell beside or below a gate is blocked, which admits one orientation only, and the walls admit
 * the two in turn. So each wall costs a turn, and walls at most 20 apart make that n/10 or more.
 *
 * One wall, two thirds of the way along, has gates near its middle only. As the snake cannot go
 * back, all that the search has reached to the right of those gates or below them is a dead end. */
#include <stdlib.h>

#include "gen/families.h"

enum { FIRST_WALL = 4, LEAST_GAP = 16, GREATEST_GAP = 20, NARROWS = 12 };
static const double clutter = 0.02, gate_share = 0.8;

/* Gates lie at most `reach` cells from the main diagonal, and never touch: one would block the
 * other. */
static void add_wall(struct board *board, int32_t diagonal, enum orientation admitted,
                     int32_t reach, struct random *random) {
    const int32_t size = board->size;
    bool gate = false;
    for (int32_t row = diagonal < size ? 0 : diagonal - size + 1; row < size && row <= diagonal;
         row++) {
        const int32_t column = diagonal - row;
        gate = !gate && row + 1 < size && column + 1 < size && abs(row - column) <= reach &&
               random_chance(random, gate_share);
        board->cells[board_index(board, row, column)] = gate ? ROTATIONS_FREE : ROTATIONS_BLOCKED;
        if (gate)
            board->cells[board_index(board, row + (admitted == HORIZONTAL),
                                     column + (admitted == VERTICAL))] = ROTATIONS_BLOCKED;
    }
}

void rotations_draw_winding(struct board *board, double density, struct random *random) {
    (void)density;
    const int32_t size = board->size;
    rotations_draw_random(board, clutter, random);
    enum orientation admitted = VERTICAL;
    bool narrowed = false;
    for (int32_t diagonal = FIRST_WALL; diagonal <= 2 * size - 6;
         diagonal += random_between(random, LEAST_GAP, GREATEST_GAP)) {
        const bool narrow = !narrowed && 3 * diagonal >= 4 * size;
        add_wall(board, diagonal, admitted, narrow ? NARROWS : size, random);
        narrowed = narrowed || narrow;
        admitted = admitted == VERTICAL ? HORIZONTAL : VERTICAL;
    }
}

/* `corridor`: plain stepping stones, three to six squares apart. Every other square is a snake to
 * one of the last few stones, so the search stands on two squares at most that lead anywhere. */
#include "gen/families.h"

enum { LEAST_STRIDE = 3, STONES_KEPT = 4 };

void ladders_draw_corridor(struct board *board, double density, struct random *random) {
    (void)density;
    const int32_t last = board->size * board->size;
    int32_t stones[STONES_KEPT] = {1, 1, 1, 1}, next = 1;
    for (int32_t square = 1, count = 0; square <= last; square++) {
        int32_t *cell = &board->cells[ladders_index_of(board, square)];
        if (square == next || square == last) {
            *cell = LADDERS_PLAIN;
            stones[count++ % STONES_KEPT] = square;
            next += random_between(random, LEAST_STRIDE, LADDERS_DIE);
        } else {
            *cell = stones[random_between(random, 0, STONES_KEPT - 1)];
        }
    }
}

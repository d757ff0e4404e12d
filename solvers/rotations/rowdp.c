/* A dynamic program, row by row. The tail never moves up or left, so the fewest moves to a state
 * depend only on the state above it, the state to its left, and the other orientation in place. */
#include <stdlib.h>

#include "solvers/rotations/variants.h"

/* Far above any answer, and far enough below overflow that adding to it for a row is safe. */
enum { UNREACHED = 1 << 30 };

struct costs {
    int32_t horizontal, vertical;
};

static inline int32_t least(int32_t one, int32_t other) {
    return one < other ? one : other;
}

int32_t rotations_rowdp(const struct board *board) {
    const int32_t size = board->size;
    struct costs *above = calloc((size_t)size, sizeof *above);
    if (!above)
        return SOLVE_NO_MEMORY;
    for (int32_t column = 0; column < size; column++)
        above[column] = (struct costs){UNREACHED, UNREACHED};
    above[0].horizontal = -1; /* so that the start costs 0 */

    for (int32_t row = 0; row < size; row++) {
        const int32_t *cells = &board->cells[board_index(board, row, 0)];
        struct costs left = {UNREACHED, UNREACHED};
        for (int32_t column = 0; column < size; column++) {
            struct costs here = {UNREACHED, UNREACHED};
            if (cells[column] == ROTATIONS_FREE) {
                const bool lies = column + 1 < size && cells[column + 1] == ROTATIONS_FREE;
                const bool stands = row + 1 < size && cells[column + size] == ROTATIONS_FREE;
                if (lies)
                    here.horizontal = least(left.horizontal, above[column].horizontal) + 1;
                if (stands)
                    here.vertical = least(left.vertical, above[column].vertical) + 1;
                if (lies && stands && cells[column + size + 1] == ROTATIONS_FREE)
                    here = (struct costs){least(here.horizontal, here.vertical + 1),
                                          least(here.vertical, here.horizontal + 1)};
            }
            left = above[column] = here;
        }
    }
    const int32_t moves = above[size - 2].horizontal;
    free(above);
    return moves < UNREACHED ? moves : SOLVE_NO_PATH;
}

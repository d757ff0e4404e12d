/* For boards that are dug out of solid ground. */
#ifndef GEN_ROTATIONS_CARVE_H
#define GEN_ROTATIONS_CARVE_H

#include "solvers/rotations/rotations.h"

/* Frees a rectangle, as far as it lies on the board. */
static inline void carve(struct board *board, int32_t top, int32_t left, int32_t rows,
                         int32_t columns) {
    for (int32_t row = top; row < top + rows && row < board->size; row++)
        for (int32_t column = left; column < left + columns && column < board->size; column++)
            board->cells[board_index(board, row, column)] = ROTATIONS_FREE;
}

#endif

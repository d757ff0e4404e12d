/* `read`: one vectorised pass over the board, the limit for a solver that looks at every cell.
 * It returns the OR of all cells, so that the pass cannot be optimised away and can be checked. */
#ifndef SOLVERS_READ_H
#define SOLVERS_READ_H

#include <string.h>

#include "solvers/variant.h"

solve_function read_board, read_board_avx2;

#define READ_ROW                                                                                   \
    {                                                                                              \
        .name = "read", .description = "Not a solver: one vectorised pass over the board",         \
        .solve = read_board, .role = ROLE_YARDSTICK                                                \
    }

#ifdef __AVX2__
typedef int32_t read_vector __attribute__((vector_size(32)));
#else
typedef int32_t read_vector __attribute__((vector_size(16)));
#endif

/* Compiled once for each instruction set. */
ALWAYS_INLINE int32_t read_pass(const struct board *board) {
    enum { LANES = sizeof(read_vector) / sizeof(int32_t), BLOCK = 4 * LANES };
    const size_t count = board_cell_count(board);
    read_vector sum = {0};
    size_t index = 0;
    for (; index + BLOCK <= count; index += BLOCK) {
        const int32_t *cells = board->cells + index;
        read_vector first, second, third, fourth;
        memcpy(&first, cells, sizeof first);
        memcpy(&second, cells + LANES, sizeof second);
        memcpy(&third, cells + (size_t)2 * LANES, sizeof third);
        memcpy(&fourth, cells + (size_t)3 * LANES, sizeof fourth);
        sum |= (first | second) | (third | fourth);
    }
    int32_t result = 0;
    for (int32_t lane = 0; lane < LANES; lane++)
        result |= sum[lane];
    for (; index < count; index++)
        result |= board->cells[index];
    return result;
}

#endif

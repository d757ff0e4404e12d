/* `read`: one vectorised pass over the board, the limit for a solver that looks at every cell.
 * It returns the OR of all cells, so that the pass cannot be optimised away and can be checked. */
#ifndef SOLVERS_READ_H
#define SOLVERS_READ_H

#include "solvers/variant.h"

solve_function read_board;

#define READ_ROW                                                                                   \
    {                                                                                              \
        .name = "read", .description = "Not a solver: one vectorised pass over the board",         \
        .solve = read_board, .role = ROLE_YARDSTICK                                                \
    }

#endif

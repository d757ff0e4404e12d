/* The fastest exact solver that we have: for now, the row-by-row dynamic program. */
#include "solvers/rotations/variants.h"

int32_t rotations_tuned(const struct board *board) {
    return rotations_rowdp(board);
}

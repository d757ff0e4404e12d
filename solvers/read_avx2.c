#include "solvers/read.h"

int32_t read_board_avx2(const struct board *board) {
    return read_pass(board);
}

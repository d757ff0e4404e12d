#include "solvers/read.h"

static int32_t read_board_portable(const struct board *board) {
    return read_pass(board);
}

int32_t read_board(const struct board *board) {
    return AVX2_OR_PORTABLE(read_board_avx2, read_board_portable)(board);
}

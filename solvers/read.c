#include "solvers/read.h"

#include "solvers/backend.h"

int32_t read_board(const struct board *board) {
    return backend_best()->read(board);
}

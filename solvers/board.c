#include "solvers/board.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

bool board_check_size(int64_t size, struct error *error) {
    if (size < BOARD_MIN_SIZE || size > BOARD_MAX_SIZE)
        return failure(error, ERROR_INPUT, "size %" PRId64 " is outside the limits, %d to %d", size,
                       BOARD_MIN_SIZE, BOARD_MAX_SIZE);
    return true;
}

bool board_create(struct board *board, int32_t size, struct error *error) {
    *board = (struct board){.size = size};
    if (!board_check_size(size, error))
        return false;
    const size_t bytes = board_cell_count(board) * sizeof *board->cells;
    board->cells = malloc(bytes);
    if (!board->cells)
        return failure(error, ERROR_FAILED, "out of memory: a board of size %d needs %zu bytes",
                       size, bytes);
    return true;
}

bool board_copy(struct board *copy, const struct board *board, struct error *error) {
    if (!board_create(copy, board->size, error))
        return false;
    memcpy(copy->cells, board->cells, board_cell_count(board) * sizeof *board->cells);
    return true;
}

void board_fill(struct board *board, int32_t value) {
    const size_t count = board_cell_count(board);
    for (size_t index = 0; index < count; index++)
        board->cells[index] = value;
}

void board_free(struct board *board) {
    free(board->cells);
    board->cells = NULL;
}

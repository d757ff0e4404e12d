/* The board that every solver gets: the matrix as the puzzle gives it, top row first. */
#ifndef SOLVERS_BOARD_H
#define SOLVERS_BOARD_H

#include <stddef.h>
#include <stdint.h>

#include "common/error.h"

/* At the limit a cell index still fits int32_t, and a cell with an orientation fits uint32_t. */
enum { BOARD_MIN_SIZE = 2, BOARD_MAX_SIZE = 32768 };

struct board {
    int32_t size;
    int32_t *cells; /* size * size values, row by row, with no padding or special alignment */
};

static inline size_t board_cell_count(const struct board *board) {
    return (size_t)board->size * (size_t)board->size;
}

static inline size_t board_index(const struct board *board, int32_t row, int32_t column) {
    return (size_t)row * (size_t)board->size + (size_t)column;
}

static inline int32_t board_at(const struct board *board, int32_t row, int32_t column) {
    return board->cells[board_index(board, row, column)];
}

bool board_check_size(int64_t size, struct error *error);

/* Leaves the cells unset. */
bool board_create(struct board *board, int32_t size, struct error *error);
bool board_copy(struct board *copy, const struct board *board, struct error *error);
void board_fill(struct board *board, int32_t value);
void board_free(struct board *board);

#endif

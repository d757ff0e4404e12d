/* The passes over a whole board that both puzzles share. */
#ifndef SOLVERS_BACKENDS_PASSES_H
#define SOLVERS_BACKENDS_PASSES_H

#include "solvers/backends/vectors.h"

enum { PASS_BLOCK = 4 * CELL_LANES };

static int32_t read_pass(const struct board *board) {
    const size_t count = board_cell_count(board);
    cell_vector sum = {0};
    size_t index = 0;
    for (; index + PASS_BLOCK <= count; index += PASS_BLOCK) {
        const int32_t *cells = board->cells + index;
        sum |= (load_cells(cells) | load_cells(cells + CELL_LANES)) |
               (load_cells(cells + 2 * CELL_LANES) | load_cells(cells + 3 * CELL_LANES));
    }
    int32_t result = 0;
    for (int32_t lane = 0; lane < CELL_LANES; lane++)
        result |= sum[lane];
    for (; index < count; index++)
        result |= board->cells[index];
    return result;
}

static size_t find_invalid(const struct board *board, int32_t blank, int32_t highest) {
    const size_t count = board_cell_count(board);
    size_t index = 0;
    for (; index + PASS_BLOCK <= count; index += PASS_BLOCK) {
        cell_vector invalid = {0};
#pragma GCC unroll 4
        for (size_t part = 0; part < PASS_BLOCK; part += CELL_LANES) {
            const cell_vector cells = load_cells(board->cells + index + part);
            invalid |= ((cells < 1) & (cells != blank)) | (cells > highest);
        }
        if (nonzero_cells(invalid))
            break;
    }
    for (; index < count; index++) {
        const int32_t cell = board->cells[index];
        if ((cell < 1 && cell != blank) || cell > highest)
            break;
    }
    return index;
}

#endif

#include "solvers/puzzle.h"

bool puzzle_blame_cell(const struct board *board, size_t index, struct error *error) {
    const size_t size = (size_t)board->size;
    return failure_within(error, "row %zu, column %zu", index / size + 1, index % size + 1);
}

#include "solvers/variant.h"

#include "solvers/backend.h"

bool variant_runs_here(const struct variant *variant) {
    return cpu_has(variant->needs);
}

bool variant_is_listed(const struct variant *variant) {
    return variant->role != ROLE_CONTROL && variant->role != ROLE_YARDSTICK &&
           variant_runs_here(variant);
}

bool variant_solve(const struct variant *variant, const struct board *board, int32_t *answer,
                   struct error *error) {
    *answer = variant->solve(board);
    if (*answer == SOLVE_NO_MEMORY)
        return failure(error, ERROR_FAILED, "out of memory: %s could not solve a board of size %d",
                       variant->name, board->size);
    return true;
}

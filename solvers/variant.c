#include "solvers/variant.h"

const char *const role_names[ROLE_COUNT] = {
    [ROLE_OTHER] = "other",         [ROLE_BASELINE] = "baseline", [ROLE_FACTORIAL] = "factorial",
    [ROLE_BLOCK] = "block",         [ROLE_TUNED] = "tuned",       [ROLE_CONTROL] = "control",
    [ROLE_YARDSTICK] = "yardstick", [ROLE_USER] = "user",
};

const struct factor_names factor_names[FACTOR_COUNT] = {
    [FACTOR_DEPTH] = {"depth", {"level", "dist"}},
    [FACTOR_COORDS] = {"coords", {"2d", "linear"}},
    [FACTOR_VISITED] = {"visited", {"byte", "bitset"}},
    [FACTOR_QUEUE] = {"queue", {"aos", "soa"}},
};

bool variant_runs_here(const struct variant *variant) {
    return !variant->needs_avx2 || cpu_has_avx2();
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

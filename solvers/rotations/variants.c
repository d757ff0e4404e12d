#include "solvers/rotations/variants.h"

#include "solvers/backend.h" /* for a row with .needs */
#include "solvers/read.h"

#define VARIANT(function, ...) {.solve = function, __VA_ARGS__},

// clang-format off
const struct variant rotations_variants[] = {
    FOR_EACH_FACTORIAL(FACTORIAL_ROW, rotations)
#include "solvers/rotations/variants.def"
    READ_ROW,
    {0},
};
// clang-format on

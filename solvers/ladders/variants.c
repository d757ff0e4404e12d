#include "solvers/ladders/variants.h"

#include "solvers/backend.h" /* for a row with .needs */
#include "solvers/read.h"

#define VARIANT(function, ...) {.solve = function, __VA_ARGS__},

// clang-format off
const struct variant ladders_variants[] = {
    FOR_EACH_FACTORIAL(FACTORIAL_ROW, ladders)
#include "solvers/ladders/variants.def"
    READ_ROW,
    {0},
};
// clang-format on

/* Declares every variant of `rotations`. */
#ifndef SOLVERS_ROTATIONS_VARIANTS_H
#define SOLVERS_ROTATIONS_VARIANTS_H

#include "solvers/factorial.h"
#include "solvers/rotations/rotations.h"

FOR_EACH_FACTORIAL(FACTORIAL_DECLARE, rotations)

#define VARIANT(function, ...) solve_function function;
#include "solvers/rotations/variants.def"
#undef VARIANT

backend_function rotations_stripes_on, rotations_flood_on, rotations_band_on, rotations_tuned_on;

#endif

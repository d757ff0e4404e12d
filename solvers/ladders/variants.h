/* Declares every variant of `ladders`. */
#ifndef SOLVERS_LADDERS_VARIANTS_H
#define SOLVERS_LADDERS_VARIANTS_H

#include "solvers/factorial.h"
#include "solvers/ladders/ladders.h"

FOR_EACH_FACTORIAL(FACTORIAL_DECLARE, ladders)

#define VARIANT(function, ...) solve_function function;
#include "solvers/ladders/variants.def"
#undef VARIANT

backend_function ladders_jump_list_on, ladders_two_ended_on, ladders_tuned_on;

#endif

/* Declares the functions of every family. */
#ifndef GEN_FAMILIES_H
#define GEN_FAMILIES_H

#include "gen/family.h"
#include "solvers/ladders/ladders.h"
#include "solvers/rotations/rotations.h"

#define FAMILY(function, ...) draw_function function;
#include "gen/families.def"
#undef FAMILY

finish_function rotations_add_wall;

#endif

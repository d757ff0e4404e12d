/* The parts of `tuned` that a back end compiles for its instruction set. */
#ifndef SOLVERS_LADDERS_TUNED_KERNELS_H
#define SOLVERS_LADDERS_TUNED_KERNELS_H

#include "solvers/ladders/tuned/advance.h"
#include "solvers/ladders/tuned/scans.h"
#include "solvers/ladders/tuned/small.h"

static const struct ladders_kernels ladders_kernels = {.pass_price = PASS_PRICE,
                                                       .solve_small = solve_small,
                                                       .advance = advance,
                                                       .list_ends = list_ends,
                                                       .highest = highest_of,
                                                       .find_keys = find_keys};

#endif

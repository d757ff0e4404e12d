/* All that is compiled once for each instruction set. */
#ifndef SOLVERS_BACKENDS_KERNELS_H
#define SOLVERS_BACKENDS_KERNELS_H

#include "solvers/backend.h"
#include "solvers/backends/passes.h"
#include "solvers/ladders/advance.h"
#include "solvers/ladders/scans.h"
#include "solvers/ladders/small.h"
#include "solvers/rotations/band.h"
#include "solvers/rotations/flood.h"

static const struct ladders_kernels ladders_kernels = {.solve_small = solve_small,
                                                       .advance = advance,
                                                       .list_ends = list_ends,
                                                       .highest = highest_of,
                                                       .find_keys = find_keys};

static const struct rotations_methods rotations_methods = {
    .band = band_turns, .flood = flood_turns, .stripes = stripes_turns};

/* The fields of `struct backend` that follow its name and needs. */
#define BACKEND_KERNELS read_pass, find_invalid, &ladders_kernels, &rotations_methods

#endif

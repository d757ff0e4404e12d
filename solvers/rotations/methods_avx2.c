#include "solvers/rotations/band.h"
#include "solvers/rotations/flood.h"
#include "solvers/rotations/stripes.h"

const struct methods rotations_methods_avx2 = {
    .band = band_turns, .flood = flood_turns, .stripes = stripes_turns};

#include "solvers/rotations/pack.h"
#include "solvers/rotations/stripes.h"

const struct kernels rotations_kernels_portable = {.pack = pack_cells, .stripes = stripes_turns};

#include "solvers/factorial.h"

const struct factor factorial_factors[] = {
    {.name = "depth",
     .levels = {"level", "dist"},
     .words = {"counting queue levels", "a distance array"}},
    {.name = "coords",
     .levels = {"2d", "linear"},
     .words = {"a (row, column) state", "a linear index on a copy"}},
    {.name = "visited", .levels = {"byte", "bitset"}, .words = {"a byte per state", "a bitset"}},
    {.name = "queue",
     .levels = {"aos", "soa"},
     .words = {"an array of records", "an array per field"},
     .moot = "Where a state has a single field, as a linear one has in this puzzle, aos and soa "
             "are the same code. Those variants keep their rows, but their pairs are left out of "
             "the queue effect."},
    {0},
};

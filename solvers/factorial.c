#include "solvers/factorial.h"

const struct factor factorial_factors[] = {
    {.name = "depth", .levels = {"level", "dist"}, .words = {"a level count", "a distance array"}},
    {.name = "coords", .levels = {"2d", "linear"}, .words = {"a 2D index", "a linear index"}},
    {.name = "visited",
     .levels = {"byte", "bitset"},
     .words = {"a visited byte array", "a visited bitset"}},
    {.name = "queue",
     .levels = {"aos", "soa"},
     .words = {"a queue of structs", "a queue of arrays"},
     .moot = "Where a state has a single field, as a linear one has in this puzzle, aos and soa "
             "are the same code. Those variants keep their rows, but their pairs are left out of "
             "the queue effect."},
    {0},
};

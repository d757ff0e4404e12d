#include "gen/families.h"

#define FAMILY(function, ...) {.draw = function, __VA_ARGS__},

const struct family families[] = {
#include "gen/families.def"
    {0},
};

#include "solvers/rotations/search.h"

FOR_EACH_FACTORIAL(FACTORIAL_DEFINE, rotations)

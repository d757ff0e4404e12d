#include "solvers/ladders/search.h"

FOR_EACH_FACTORIAL(FACTORIAL_DEFINE, ladders)

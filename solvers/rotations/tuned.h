/* The methods that `tuned` is made of.
 *
 * The tail never moves up or left, so every path has exactly 2n - 3 slides and only its turns need
 * counting. Each method returns the fewest turns, or a negative SOLVE_ value. Each lives in a
 * header, because methods_portable.c and methods_avx2.c compile it once for each instruction set.
 */
#ifndef SOLVERS_ROTATIONS_TUNED_H
#define SOLVERS_ROTATIONS_TUNED_H

#include "solvers/rotations/variants.h"

typedef int32_t turns_function(const struct board *board);

struct rotations_methods {
    turns_function *band, *flood, *stripes;
};

#endif

/* The methods that `tuned` is made of.
 *
 * The tail never moves up or left, so every path has exactly 2n - 3 slides and only its turns need
 * counting. Each method returns the fewest turns, or a negative SOLVE_ value.
 *
 * Those that take 64 cells at a time are wasteful where the snake reaches few of them. So they keep
 * an account: they earn one for each state that they find, which the textbook search would expand
 * too, and pay about three for work that takes as long as that. In debt, they give up. */
#ifndef SOLVERS_ROTATIONS_TUNED_H
#define SOLVERS_ROTATIONS_TUNED_H

#include "solvers/rotations/variants.h"

/* So much credit that a method never gives up. */
static const int64_t unlimited_credit = INT64_MAX / 2;

typedef int32_t flood_function(const struct board *board, int64_t credit);

/* These live in headers, as each back end compiles them. */
struct rotations_methods {
    int32_t (*band)(const struct board *board, int64_t *credit); /* sets what it has earned */
    flood_function *flood;
    int32_t (*stripes)(const struct board *board);
};

/* It never gives up. `flood` may be NULL. */
int32_t rotations_trail_turns(const struct board *board, flood_function *flood);

#endif

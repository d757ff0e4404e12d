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

struct account {
    int64_t credit;
    int32_t rows; /* how far down a method got before it gave up */
};

#define UNLIMITED_ACCOUNT (&(struct account){.credit = INT64_MAX / 2})

/* These live in headers, as each back end compiles them. */
struct rotations_methods {
    int32_t (*band)(const struct board *board, struct account *account); /* leaves its balance */
    int32_t (*flood)(const struct board *board, struct account *account);
    int32_t (*stripes)(const struct board *board);
};

/* The band and then the flood, for as long as they have credit. */
int32_t rotations_wide_turns(const struct rotations_methods *methods, const struct board *board,
                             struct account *account);

/* Never gives up. Unless `methods` is NULL, it tries those where the way opens, well past the
 * `rows` that they have been through. */
int32_t rotations_trail_turns(const struct rotations_methods *methods, const struct board *board,
                              int32_t rows);

#endif

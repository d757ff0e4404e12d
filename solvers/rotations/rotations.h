/* Minimum Moves to Reach Target with Rotations (LeetCode 1210). The snake's top-left cell is its
 * tail, and the other its head. */
#ifndef SOLVERS_ROTATIONS_ROTATIONS_H
#define SOLVERS_ROTATIONS_ROTATIONS_H

#include "solvers/puzzle.h"

enum { ROTATIONS_FREE = 0, ROTATIONS_BLOCKED = 1, rotations_oriented = true };
enum orientation { HORIZONTAL, VERTICAL };

extern const struct puzzle rotations_puzzle;
extern const struct rules rotations_rules;
extern const struct variant rotations_variants[];

#endif

/* The search of `roll-once`, which `tuned` also uses to settle short searches. */
#ifndef SOLVERS_LADDERS_ROLL_ONCE_H
#define SOLVERS_LADDERS_ROLL_ONCE_H

#include "solvers/variant.h"

/* Up to this many cells, allocating takes as long as searching, and the search uses the stack. */
enum { LADDERS_TINY_CELLS = 64 };

/* Gives up with SOLVE_UNDECIDED once it has queued more than `budget` squares. The budget is at
 * most the number of cells. */
int32_t ladders_roll_once_within(const struct board *board, size_t budget);

#endif

/* Snakes and Ladders (LeetCode 909). Squares count from 1 at the bottom left, in a zigzag. */
#ifndef SOLVERS_LADDERS_LADDERS_H
#define SOLVERS_LADDERS_LADDERS_H

#include "solvers/puzzle.h"

enum { LADDERS_PLAIN = -1, LADDERS_DIE = 6, ladders_oriented = false };

extern const struct puzzle ladders_puzzle;
extern const struct rules ladders_rules;
extern const struct variant ladders_variants[];

/* The numbering as the rules define it. Variants work it out for themselves. */
int32_t ladders_square_of(int32_t size, struct cell cell);
struct cell ladders_cell_of(int32_t size, int32_t square);
size_t ladders_index_of(const struct board *board, int32_t square);

#endif

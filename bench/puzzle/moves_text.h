#ifndef BENCH_PUZZLE_MOVES_TEXT_H
#define BENCH_PUZZLE_MOVES_TEXT_H

#include <stdio.h>

#include "solvers/puzzle.h"

/* Prints the moves of a best path, one a line, and draws a small board with the path on it. */
bool moves_print(FILE *stream, const struct puzzle *puzzle, const struct board *board,
                 struct error *error);

#endif

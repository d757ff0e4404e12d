#ifndef BENCH_CLI_PATH_TEXT_H
#define BENCH_CLI_PATH_TEXT_H

#include <stdio.h>

#include "solvers/puzzle.h"

/* Prints the moves of a best path, one a line, and draws a small board with the path on it. */
bool path_print(FILE *stream, const struct puzzle *puzzle, const struct board *board,
                struct error *error);

#endif

/* Boards as text. docs/boards.md lists the forms that are read. */
#ifndef GEN_BOARD_FILE_H
#define GEN_BOARD_FILE_H

#include <stdio.h>

#include "solvers/puzzle.h"

/* Gets each valid board in turn. To keep one, it copies the struct and sets board->cells to NULL.
 */
typedef bool board_consumer(struct board *board, void *context, struct error *error);

/* Reads one board at a time, in linear time. A file without a board is an error. */
bool board_file_read(FILE *stream, const struct puzzle *puzzle, board_consumer *consume,
                     void *context, struct error *error);

/* The same for boards of any one of `puzzles`, a list that ends with NULL. It is narrowed to those
 * whose rules every board keeps. */
bool board_file_read_any(FILE *stream, const struct puzzle **puzzles, board_consumer *consume,
                         void *context, struct error *error);

/* As board_file_read, for a path, which it names in errors; "-" is standard input. */
bool board_file_load(const char *path, const struct puzzle *puzzle, board_consumer *consume,
                     void *context, struct error *error);

/* One line, as the puzzle statements print it: [[...],[...]] */
void board_file_write(FILE *stream, const struct board *board);

#endif

/* Boards with a row a line, and the text around boards of any form.
 *
 * A line with a word on it is a title or a remark, a number on its own is a size or an answer, and
 * a line of bare numbers is a row. Nothing that could be a row is dropped unless the board is
 * square without it, which is what keeps a damaged file from being read as another board. */
#ifndef GEN_READER_LINES_H
#define GEN_READER_LINES_H

#include "gen/reader/reading.h"

/* How much a line looks like a row. */
enum likeness { NO_NUMBERS, SOME_NUMBERS, ONLY_NUMBERS };

/* What is known of the line being read. */
struct line {
    bool has_word, has_fault, has_decimal;
    bool bracketed;         /* its numbers follow a bracket */
    size_t dashes;          /* at its start, as YAML marks the items of a list */
    size_t fields, numbers; /* the numbers include spoilt ones, such as 1.5 */
    size_t labels;          /* its first fields that count 0, 1, 2, as pandas names columns */
};

struct lines {
    struct line line;
    struct error fault; /* the first reason why the line is not a row */
    struct row row;

    struct row items;   /* of a YAML row with a value a line */
    size_t items_line;  /* of the last of them; 0 if no such row has begun */
    size_t list_dashes; /* before the last row */

    size_t lone_numbers; /* lines of one number, one after another */
    int32_t stated_size; /* the last such number */
    size_t stated_line;  /* of that; else 0 */

    size_t header_line, columns; /* of pandas' line of column labels; else 0 */
    bool indexed;                /* each row below it starts with its own number */

    struct error title; /* why the title most like a row was not taken for one */
    enum likeness title_likeness;
    size_t title_fields;

    size_t loose_numbers; /* one after another, inside brackets that are no board */
};

/* Takes a token that is no part of a literal. */
bool lines_read(struct lines *lines, struct reading *reading);

/* A literal has ended on the current line. */
bool lines_pass_literal(struct lines *lines, struct reading *reading);

/* Finishes a board that the end of the file ends. Fails if the file had none. */
bool lines_finish(struct lines *lines, struct reading *reading);

#endif

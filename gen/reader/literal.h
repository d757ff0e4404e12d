/* Boards in brackets, in any language, by one rule: a row is a bracket of numbers, a board is a
 * bracket of rows, and a name before a bracket does not count.
 *
 * Code has many brackets that begin like a board, such as f(g(1, 2), x). So a literal is only a
 * guess until its second row. A wrong guess is dropped as text; from there on, a fault is an error.
 * After [[ or {{ and a number, it is an error at once. */
#ifndef GEN_READER_LITERAL_H
#define GEN_READER_LITERAL_H

#include "gen/reader/reading.h"

enum literal_place { LITERAL_OUTSIDE, LITERAL_IN_ROW, LITERAL_AFTER_ROW, LITERAL_BEFORE_ROW };

/* What a token turned out to be. LITERAL_END is the bracket that closes a board. */
enum literal_part { LITERAL_TEXT, LITERAL_PART, LITERAL_END, LITERAL_ERROR };

struct literal_guess {
    enum literal_place place;
    int32_t bracket;       /* of the rows */
    size_t row_depth;      /* of those brackets */
    size_t least_depth;    /* of the outermost bracket that begins with the first row */
    size_t inside_depth;   /* just inside the board's own bracket, once the first row is left */
    uint64_t style;        /* the first row's opening, and that of the bracket around it */
    int32_t rows;          /* begun */
    size_t items, figures; /* in the current row: its tokens, and those that are like numbers */
    size_t first_figures;  /* in the first row */
    size_t row_line;       /* where the last row ended */
    bool doubled;          /* it opens with two like brackets, [[ or {{ */
    bool strict;           /* and a number follows them */
    bool in_call;          /* it opens with ([ or ({ */
    bool certain;
    bool spoilt, first_spoilt; /* the current row, or the first, holds more than numbers */
    bool named;                /* a name waits for its row */
    bool has_comma;            /* between rows */
    bool has_repeat;           /* a row is like [0; 3] */
};

struct literal {
    struct literal_guess guess;
    size_t leading;                    /* open brackets that hold nothing but names so far */
    uint8_t brackets[256];             /* the open ones, by depth modulo the size */
    uint32_t openings[256];            /* of each, a hash of it and the name before it */
    uint64_t board_style, doubt_style; /* of the last board and of the doubt; 0 for none */
    struct error fault;                /* the first in the current guess */
    struct error doubt;                /* why the likeliest dropped guess was no board */
    struct row row;
};

enum literal_part literal_read(struct literal *literal, struct reading *reading);

#endif

/* Watches the code around a literal for the two things that make the program's board another one:
 * a declared size that differs from it, and an assignment to one of its cells. */
#ifndef GEN_READER_STATEMENT_H
#define GEN_READER_STATEMENT_H

#include "gen/reader/reading.h"

enum { MOST_SIZES = 4, MOST_NAMES = 64 };

struct name {
    char text[TOKEN_MAX_LENGTH + 1];
};

/* Of a type, outermost first, with 0 for one that is not a number. */
struct sizes {
    int32_t values[MOST_SIZES];
    size_t count;
    bool like_subscripts; /* b[3][3] may also be a use; [[i32; 3]; 3] and array<int, 3> may not */
};

/* A name and its subscripts: what may stand before `=`. */
struct target {
    struct name name;
    size_t depth, subscripts;
    bool in_subscript, is_board;
};

struct statement {
    size_t words; /* so far in this one */
    struct target target;
    struct name label;      /* the word before a colon, as in `board: List[List[int]] =` */
    struct sizes sizes;     /* since it began */
    struct sizes subscript; /* what the innermost bracket holds */

    bool has_value; /* the rest holds from `=` to the end of the value */
    size_t value_depth;
    struct name value_names[2];
    struct sizes value_sizes;

    size_t assignment_line, assignment_depth; /* to a part of a board; the line is 0 if none */

    struct name boards[MOST_NAMES]; /* the last names that boards were given */
    size_t board_names;
    bool has_nameless_board;
};

bool statement_read(struct statement *statement, struct reading *reading);

/* The current token closes a literal, whose rows are in the reading. */
bool statement_take_board(struct statement *statement, struct reading *reading);

#endif

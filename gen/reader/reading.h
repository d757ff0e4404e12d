/* What the parts of the reader share: the current token, and the board that rows are added to. */
#ifndef GEN_READER_READING_H
#define GEN_READER_READING_H

#include <string.h>

#include "gen/board_file.h"
#include "gen/tokenizer.h"

enum { FEWEST_CELLS = BOARD_MIN_SIZE * BOARD_MIN_SIZE };

struct row {
    size_t length;
    size_t empty_column; /* from 1: where tabs may stand around an empty cell; else 0 */
    int32_t values[BOARD_MAX_SIZE];
};

struct reading {
    struct tokenizer tokens;
    struct token token;
    struct token previous;         /* the last one that was not a line end */
    uint32_t separators;           /* between the two, on any of their lines, up to 2 */
    bool semicolon, new_line;      /* the same */
    const struct puzzle **puzzles; /* whose rules all boards so far have kept */
    board_consumer *consume;
    void *context;
    struct error *error;

    size_t open_brackets; /* square and curly; prose need not close a round one */
    size_t boards;        /* finished */
    struct board board;   /* allocated once its first row gives the size */
    int32_t rows;
    size_t first_line, last_line;
    size_t first_empty_column; /* of row 1 */

    /* How the cells since the last board were written. */
    uint8_t exponent_digits; /* the most that one had */
    bool has_plain_minus;    /* `-1`, not `-1.000` */
    struct token thousands;  /* the last one like `2.000`; its line is 0 if none */
};

#define reject_line(reading, line, ...)                                                            \
    (error_set((reading)->error, ERROR_INPUT, __VA_ARGS__),                                        \
     failure_within((reading)->error, "line %zu", (size_t)(line)))
#define reject(reading, ...) reject_line(reading, (reading)->token.line, __VA_ARGS__)

#define LIST_OF_JUMPS                                                                              \
    "this looks like a list of jumps, from and to; a board has n rows of n cells, each -1 or the " \
    "square that it leads to"

static inline bool token_is(const struct token *token, enum token_kind kind, int32_t value) {
    return token->kind == kind && token->value == value;
}

static inline bool token_is_signs(const struct token *token) {
    return token_is(token, TOKEN_WORD, true);
}

static inline bool reading_at_word(const struct reading *reading, const char *word) {
    return reading->token.kind == TOKEN_WORD && strcmp(reading->tokens.word, word) == 0;
}

/* Fails with an error that was kept from earlier. */
static inline bool reading_recall(struct reading *reading, const struct error *earlier) {
    *reading->error = *earlier;
    return false;
}

/* Where a cell may stand, a word such as `-1.0` is a number. */
static inline void reading_expect_cell(struct reading *reading) {
    struct token *token = &reading->token;
    if (token->decimal.is_whole) {
        token->kind = TOKEN_NUMBER;
        token->value = token->decimal.value;
    }
}

/* A number, or a spoilt one such as 1.5. */
bool reading_at_figure(const struct reading *reading);

/* Why the current token cannot be the cell in that row and column, which count from 1. */
bool reading_reject_token(struct reading *reading, int32_t row, size_t column);
bool reading_reject_empty(struct reading *reading, int32_t row, size_t column);

/* Adds the current number to the row, and from the second on, the run of plain ones behind it. */
bool reading_add_numbers(struct reading *reading, struct row *row, bool stop_at_tabs);

/* Empties the row into the board. */
bool reading_add_row(struct reading *reading, struct row *row, size_t line);

/* Whether the row could be a jump, and could not be a row of the smallest board. */
bool row_is_jump(const struct row *row);

/* Whether the board suits one of the puzzles. */
bool reading_board_is_valid(struct reading *reading);

/* Checks the board, and hands it over. */
bool reading_finish_board(struct reading *reading, size_t line);

#endif

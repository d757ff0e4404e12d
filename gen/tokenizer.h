/* Splits a board file into tokens, through a fixed buffer. Spaces, quotes and comments only divide
 * tokens. */
#ifndef GEN_TOKENIZER_H
#define GEN_TOKENIZER_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum token_kind {
    TOKEN_NEWLINE,
    TOKEN_NUMBER,
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_WORD, /* any other run of characters, such as `board`, `:=`, `1.5` or `99999999999` */
    TOKEN_NUL,
    TOKEN_END
};

/* A whole number with a point or an exponent, such as `-1.` or `1.2e+01`. It comes as a word, since
 * only the reader can tell a cell from the end of "Board 2." */
struct decimal {
    bool is_whole;
    bool like_thousands; /* `2.000` is two thousand in much of Europe */
    uint8_t exponent_digits;
    int32_t value;
};

struct token {
    enum token_kind kind;
    /* The number. For a bracket, the opening one of its pair. For a word, whether it is made of the
     * signs = : < and >. */
    int32_t value;
    size_t line;
    size_t depth;        /* the brackets of any kind around it, not counting itself */
    uint32_t separators; /* commas and semicolons since the token before, up to 2 */
    uint32_t tabs;       /* the same */
    bool semicolon;      /* one of the separators is */
    struct decimal decimal;
};

enum { TOKENIZER_BUFFER = 1 << 16, TOKEN_MAX_LENGTH = 32, WORD_SIZE = 4 * TOKEN_MAX_LENGTH + 1 };

struct tokenizer {
    FILE *stream;
    FILE *comments;       /* if not NULL, gets the text of each comment, on its own line number */
    int read_error;       /* errno, if the end came early */
    char word[WORD_SIZE]; /* the last word, printable and perhaps cut short */
    bool word_is_digits;  /* it would be a number, were it not so large */
    size_t open_comment_line;   /* where a comment began that never ended; else 0 */
    int64_t commented_brackets; /* square and curly ones that comments opened, less those closed */

    size_t line, comments_line, depth;
    enum token_kind last;
    uint8_t quote; /* that opened a string on this line; else 0 */
    bool drained;
    const uint8_t *next, *end;
    uint8_t buffer[TOKENIZER_BUFFER + TOKEN_MAX_LENGTH];
};

void tokenizer_start(struct tokenizer *tokenizer, FILE *stream, FILE *comments);
void tokenizer_next(struct tokenizer *tokenizer, struct token *token);

/* Reads on while there are numbers with one separator at most before each, and room for them. Call
 * it after a number. It only saves time: tokenizer_next would give the same numbers. With
 * `stop_at_tabs`, it leaves two tabs in a row for tokenizer_next to count. */
size_t tokenizer_numbers(struct tokenizer *tokenizer, int32_t *values, size_t room,
                         bool stop_at_tabs);

#endif

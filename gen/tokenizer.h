/* Splits a board file into tokens, through a fixed buffer. Spaces and quotes only divide tokens. */
#ifndef GEN_TOKENIZER_H
#define GEN_TOKENIZER_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum token_kind {
    TOKEN_NUMBER,
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_NEWLINE,
    TOKEN_WORD, /* any other run of characters, such as `board`, `1.5` or `99999999999` */
    TOKEN_NUL,
    TOKEN_END
};

struct token {
    enum token_kind kind;
    int32_t value;       /* the number; for a bracket, the opening one of its pair */
    uint32_t separators; /* commas and semicolons since the token before */
};

enum { TOKENIZER_BUFFER = 1 << 16, TOKEN_MAX_LENGTH = 32 };

struct tokenizer {
    FILE *stream;
    size_t line;                         /* of the next token, from 1 */
    int read_error;                      /* errno, if the end came early */
    char word[4 * TOKEN_MAX_LENGTH + 1]; /* the last word, printable and perhaps cut short */
    bool word_is_digits;                 /* it would be a number, were it not so large */
    bool drained;
    const uint8_t *next, *end;
    uint8_t buffer[TOKENIZER_BUFFER + TOKEN_MAX_LENGTH];
};

void tokenizer_start(struct tokenizer *tokenizer, FILE *stream);
struct token tokenizer_next(struct tokenizer *tokenizer);

/* Reads on while there are numbers with one separator at most before each, and room for them. Call
 * it after a number. It only saves time: tokenizer_next would give the same numbers. */
size_t tokenizer_numbers(struct tokenizer *tokenizer, int32_t *values, size_t room);

#endif

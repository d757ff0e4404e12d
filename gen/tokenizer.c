#include "gen/tokenizer.h"

#include <errno.h>
#include <string.h>

enum symbol { TEXT, SPACE, SEPARATOR, OPEN, CLOSE, NEWLINE, NUL, MINUS };
enum { MAX_DIGITS = 10 };

static const uint8_t ascii_symbols[256] = {
    [' '] = SPACE,     ['\t'] = SPACE,   ['"'] = SPACE, ['\''] = SPACE, [','] = SEPARATOR,
    [';'] = SEPARATOR, ['['] = OPEN,     ['{'] = OPEN,  [']'] = CLOSE,  ['}'] = CLOSE,
    ['\n'] = NEWLINE,  ['\r'] = NEWLINE, ['\0'] = NUL,  ['-'] = MINUS,
};

/* What web pages and word processors put into a board, in UTF-8. */
static const struct {
    const char *bytes;
    enum symbol symbol;
} wide_characters[] = {
    {u8"\u00a0", SPACE}, {u8"\u2002", SPACE}, {u8"\u2003", SPACE}, {u8"\u2007", SPACE},
    {u8"\u2009", SPACE}, {u8"\u200b", SPACE}, {u8"\u202f", SPACE}, {u8"\u3000", SPACE},
    {u8"\ufeff", SPACE}, {u8"\u201c", SPACE}, {u8"\u201d", SPACE}, {u8"\u2212", MINUS},
    {u8"\u2013", MINUS},
};

struct character {
    enum symbol symbol;
    size_t length;
};

static struct character character_at(const uint8_t *at) {
    for (size_t index = 0; *at >= 0x80 && index < sizeof wide_characters / sizeof *wide_characters;
         index++) {
        const size_t length = strlen(wide_characters[index].bytes);
        if (memcmp(at, wide_characters[index].bytes, length) == 0)
            return (struct character){wide_characters[index].symbol, length};
    }
    return (struct character){ascii_symbols[*at], 1};
}

static bool is_digit(uint8_t byte) {
    return byte >= '0' && byte <= '9';
}

static bool ends_token(enum symbol symbol) {
    return symbol != TEXT && symbol != MINUS;
}

/* Keeps a whole token's worth of bytes ahead. At the end of the input, NULs make up for them. */
static void look_ahead(struct tokenizer *tokenizer) {
    const size_t left = (size_t)(tokenizer->end - tokenizer->next);
    if (left >= TOKEN_MAX_LENGTH || tokenizer->drained)
        return;
    memmove(tokenizer->buffer, tokenizer->next, left);
    const size_t filled =
        left + fread(tokenizer->buffer + left, 1, TOKENIZER_BUFFER - left, tokenizer->stream);
    tokenizer->drained = filled < TOKENIZER_BUFFER;
    tokenizer->read_error = ferror(tokenizer->stream) ? errno : 0;
    memset(tokenizer->buffer + filled, 0, TOKEN_MAX_LENGTH);
    tokenizer->next = tokenizer->buffer;
    tokenizer->end = tokenizer->buffer + filled;
}

void tokenizer_start(struct tokenizer *tokenizer, FILE *stream) {
    *tokenizer = (struct tokenizer){.stream = stream, .line = 1};
    tokenizer->next = tokenizer->end = tokenizer->buffer;
}

/* Returns the end of the digits, or NULL if there are none or they do not fit. */
static inline const uint8_t *scan_digits(const uint8_t *at, bool negative, int32_t *value) {
    const uint8_t *const first = at;
    int64_t magnitude = 0;
    for (; is_digit(*at) && at - first < MAX_DIGITS; at++)
        magnitude = magnitude * 10 + (*at - '0');
    if (at == first || magnitude > INT32_MAX)
        return NULL;
    *value = (int32_t)(negative ? -magnitude : magnitude);
    return at;
}

static void scan_word(struct tokenizer *tokenizer) {
    size_t length = 0, taken = 0, digits = 0;
    for (; !ends_token(character_at(tokenizer->next).symbol); taken++) {
        const uint8_t byte = *tokenizer->next++;
        digits += is_digit(byte) || (byte == '-' && taken == 0);
        if (taken < TOKEN_MAX_LENGTH)
            length += (size_t)sprintf(tokenizer->word + length,
                                      byte > ' ' && byte < 0x7f ? "%c" : "\\x%02x", byte);
        look_ahead(tokenizer);
    }
    tokenizer->word_is_digits = digits == taken && taken > 1;
}

static enum token_kind scan_text(struct tokenizer *tokenizer, struct character first,
                                 int32_t *value) {
    const bool negative = first.symbol == MINUS;
    const size_t sign = negative ? first.length : *tokenizer->next == '+';
    const uint8_t *end = scan_digits(tokenizer->next + sign, negative, value);
    if (end && ends_token(character_at(end).symbol)) {
        tokenizer->next = end;
        return TOKEN_NUMBER;
    }
    scan_word(tokenizer);
    return TOKEN_WORD;
}

struct token tokenizer_next(struct tokenizer *tokenizer) {
    struct token token = {TOKEN_END, 0, 0};
    for (;;) {
        look_ahead(tokenizer);
        if (tokenizer->next == tokenizer->end)
            return token;
        const uint8_t byte = *tokenizer->next;
        const struct character character = character_at(tokenizer->next);
        if (!ends_token(character.symbol)) {
            token.kind = scan_text(tokenizer, character, &token.value);
            return token;
        }
        tokenizer->next += character.length;
        token.separators += character.symbol == SEPARATOR && token.separators < UINT32_MAX;
        if (character.symbol == NEWLINE) {
            tokenizer->next += byte == '\r' && *tokenizer->next == '\n';
            tokenizer->line++;
            token.kind = TOKEN_NEWLINE;
        } else if (character.symbol == OPEN || character.symbol == CLOSE) {
            token.kind = character.symbol == OPEN ? TOKEN_OPEN : TOKEN_CLOSE;
            token.value = byte == '[' || byte == ']' ? '[' : '{';
        } else if (character.symbol == NUL) {
            token.kind = TOKEN_NUL;
        } else {
            continue;
        }
        return token;
    }
}

size_t tokenizer_numbers(struct tokenizer *tokenizer, int32_t *values, size_t room) {
    const uint8_t *next = tokenizer->next;
    size_t count = 0;
    while (count < room && tokenizer->end - next >= TOKEN_MAX_LENGTH) {
        /* One digit between two commas or spaces: the bulk of a board of zeros and ones. */
        if (next[0] == next[2] && (next[0] == ',' || next[0] == ' ') && is_digit(next[1])) {
            values[count++] = next[1] - '0';
            next += 2;
            continue;
        }
        const uint8_t *at = next + (ascii_symbols[*next] == SEPARATOR);
        while (ascii_symbols[*at] == SPACE && at - next < TOKEN_MAX_LENGTH / 2)
            at++;
        const bool negative = *at == '-';
        const uint8_t *end = scan_digits(at + negative, negative, &values[count]);
        if (!end || !ends_token(ascii_symbols[*end]))
            break;
        next = end;
        count++;
    }
    tokenizer->next = next;
    return count;
}

#include "gen/tokenizer.h"

#include <errno.h>
#include <string.h>
#include <strings.h>

/* Those from SPACE on end a word. SPELT is a byte that may begin one of the spellings. */
enum symbol { TEXT, MINUS, SPELT, SPACE, QUOTE, SEPARATOR, SIGN, OPEN, CLOSE, NEWLINE, BREAK, NUL };
enum { MAX_DIGITS = 10 };

/* Room for a decimal, with its sign and with the spelling of what ends it. */
enum { DECIMAL_MAX_LENGTH = 96, LOOK_AHEAD = DECIMAL_MAX_LENGTH + TOKEN_MAX_LENGTH };

static const uint8_t ascii_symbols[256] = {
    [' '] = SPACE,     ['\t'] = SPACE,   ['"'] = QUOTE,  ['\''] = QUOTE, [','] = SEPARATOR,
    [';'] = SEPARATOR, ['['] = OPEN,     ['{'] = OPEN,   ['('] = OPEN,   [']'] = CLOSE,
    ['}'] = CLOSE,     [')'] = CLOSE,    ['='] = SIGN,   [':'] = SIGN,   ['>'] = SIGN,
    ['\n'] = NEWLINE,  ['\r'] = NEWLINE, ['\0'] = NUL,   ['-'] = MINUS,  ['<'] = SPELT,
    ['&'] = SPELT,     [0xc2] = SPELT,   [0xe2] = SPELT, [0xe3] = SPELT, [0xef] = SPELT,
};

/* What web pages and word processors put into a board. The first match counts. */
static const struct {
    const char *bytes;
    enum symbol symbol;
} spellings[] = {
    {u8"\u00a0", SPACE}, {u8"\u2002", SPACE}, {u8"\u2003", SPACE}, {u8"\u2007", SPACE},
    {u8"\u2009", SPACE}, {u8"\u200b", SPACE}, {u8"\u202f", SPACE}, {u8"\u3000", SPACE},
    {u8"\ufeff", SPACE}, {u8"\u201c", SPACE}, {u8"\u201d", SPACE}, {u8"\u2212", MINUS},
    {u8"\u2013", MINUS}, {"&nbsp;", SPACE},   {"&#160;", SPACE},   {"&#xa0;", SPACE},
    {"&ensp;", SPACE},   {"&emsp;", SPACE},   {"&quot;", SPACE},   {"&lt;", SPACE},
    {"&gt;", SPACE},     {"&minus;", MINUS},  {"<br>", BREAK},     {"<br/>", BREAK},
    {"<br />", BREAK},   {"<", SIGN},
};

struct character {
    enum symbol symbol;
    size_t length;
};

static struct character spelling_at(const uint8_t *at) {
    for (size_t index = 0; index < sizeof spellings / sizeof *spellings; index++) {
        const size_t length = strlen(spellings[index].bytes);
        if (strncasecmp((const char *)at, spellings[index].bytes, length) == 0)
            return (struct character){spellings[index].symbol, length};
    }
    return (struct character){TEXT, 1};
}

static inline struct character character_at(const uint8_t *at) {
    return ascii_symbols[*at] == SPELT ? spelling_at(at)
                                       : (struct character){ascii_symbols[*at], 1};
}

static bool is_digit(uint8_t byte) {
    return byte >= '0' && byte <= '9';
}

static bool ends_token(enum symbol symbol) {
    return symbol >= SPACE;
}

static bool is_pair(const uint8_t *at, const char pair[2]) {
    return memcmp(at, pair, 2) == 0;
}

/* Keeps a whole token's worth of bytes ahead. At the end of the input, NULs make up for them. */
static inline void look_ahead(struct tokenizer *tokenizer) {
    const size_t left = (size_t)(tokenizer->end - tokenizer->next);
    if (left >= LOOK_AHEAD || tokenizer->drained)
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

void tokenizer_start(struct tokenizer *tokenizer, FILE *stream, FILE *comments) {
    *tokenizer = (struct tokenizer){.stream = stream,
                                    .comments = comments,
                                    .line = 1,
                                    .comments_line = 1,
                                    .last = TOKEN_NEWLINE};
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

/* The digits of a decimal, as in `12.50e+01`. Any but the first run may be empty. */
struct decimal_text {
    const uint8_t *start, *point, *fraction_end, *exponent, *end;
    bool negative_exponent;
};

static const uint8_t *skip_digits(const uint8_t *at) {
    while (is_digit(*at))
        at++;
    return at;
}

static bool split_decimal(const uint8_t *start, struct decimal_text *text) {
    const uint8_t *const point = skip_digits(start);
    const uint8_t *const end = *point == '.' ? skip_digits(point + 1) : point;
    *text = (struct decimal_text){start, point, end, end, end, false};
    if (*end == 'e' || *end == 'E') {
        text->negative_exponent = end[1] == '-';
        text->exponent = end + 1 + (end[1] == '-' || end[1] == '+');
        text->end = skip_digits(text->exponent);
        if (text->end == text->exponent)
            return false;
    }
    return point > start && text->end > point && text->end - start <= DECIMAL_MAX_LENGTH;
}

/* Exact, where a double would round 1.00000000000000000001 to 1. Returns -1 for a fraction, and
 * some value above INT32_MAX for any that is. */
static int64_t magnitude_of(const struct decimal_text *text) {
    int64_t exponent = 0, magnitude = 0;
    for (const uint8_t *at = text->exponent; at < text->end && exponent <= LOOK_AHEAD; at++)
        exponent = exponent * 10 + (*at - '0');
    int64_t places = text->point - text->start + (text->negative_exponent ? -exponent : exponent);
    for (const uint8_t *at = text->start; at < text->fraction_end; at++) {
        if (*at == '.')
            continue;
        if (places <= 0 && *at != '0')
            return -1;
        if (places-- > 0 && magnitude <= INT32_MAX)
            magnitude = magnitude * 10 + (*at - '0');
    }
    for (; places > 0 && magnitude <= INT32_MAX; places--)
        magnitude *= 10;
    return magnitude;
}

/* A spreadsheet's #N/A, #REF! and the like. */
static bool is_error_cell(const uint8_t *at) {
    const size_t capitals = strspn((const char *)at + 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    const uint8_t mark = at[1 + capitals];
    return capitals > 0 && capitals <= strlen("VALUE") &&
           (mark == '/' || mark == '!' || mark == '?');
}

/* A marker inside a string starts none, and nor does the one in "Case #1". */
static bool starts_comment(const struct tokenizer *tokenizer, const uint8_t *at) {
    if (tokenizer->quote)
        return false;
    if (*at != '#')
        return is_pair(at, "//") || is_pair(at, "/*");
    if (!is_digit(at[1]))
        return !is_error_cell(at);
    return tokenizer->last == TOKEN_NUMBER || tokenizer->last == TOKEN_CLOSE ||
           tokenizer->depth > 0;
}

static void keep_comment_byte(struct tokenizer *tokenizer, uint8_t byte) {
    if (!tokenizer->comments)
        return;
    for (; tokenizer->comments_line < tokenizer->line; tokenizer->comments_line++)
        fputc('\n', tokenizer->comments);
    fputc(byte, tokenizer->comments);
}

static void skip_line_end(struct tokenizer *tokenizer) {
    tokenizer->next += 1 + is_pair(tokenizer->next, "\r\n");
    tokenizer->line++;
}

static void skip_comment(struct tokenizer *tokenizer) {
    const bool block = is_pair(tokenizer->next, "/*");
    const uint8_t marker = *tokenizer->next;
    tokenizer->open_comment_line = block ? tokenizer->line : 0;
    tokenizer->next += block ? 2 : 0;
    for (; !block && *tokenizer->next == marker; look_ahead(tokenizer))
        tokenizer->next++;
    keep_comment_byte(tokenizer, ' ');
    for (;;) {
        look_ahead(tokenizer);
        const uint8_t byte = *tokenizer->next;
        const enum symbol symbol = character_at(tokenizer->next).symbol;
        if (symbol == NUL || (!block && (symbol == NEWLINE || symbol == BREAK)))
            return;
        if (block && is_pair(tokenizer->next, "*/"))
            break;
        tokenizer->commented_brackets +=
            (byte == '[' || byte == '{') - (byte == ']' || byte == '}');
        if (symbol == NEWLINE)
            skip_line_end(tokenizer);
        else
            keep_comment_byte(tokenizer, *tokenizer->next++);
    }
    tokenizer->next += 2;
    tokenizer->open_comment_line = 0;
}

/* Returns the word's new length. */
static size_t append_to_word(struct tokenizer *tokenizer, size_t length, uint8_t byte) {
    if (byte <= ' ' || byte >= 0x7f)
        return length + (size_t)sprintf(tokenizer->word + length, "\\x%02x", byte);
    tokenizer->word[length] = (char)byte;
    return length + 1;
}

/* A word is a run of signs, or of other characters. Those take in the `[]` of `int[]`, and the
 * `://` of an address, which would otherwise start a comment. */
static void scan_word(struct tokenizer *tokenizer) {
    const bool signs = character_at(tokenizer->next).symbol == SIGN;
    size_t length = 0, taken = 0, digits = 0;
    for (uint8_t byte = 0;; taken++) {
        const uint8_t *at = tokenizer->next;
        const enum symbol symbol = character_at(at).symbol;
        if (signs ? symbol != SIGN
                  : ends_token(symbol) && byte != '[' && !is_pair(at, "[]") &&
                        !(*at == ':' && is_pair(at + 1, "//")))
            break;
        byte = *tokenizer->next++;
        digits += is_digit(byte) || (byte == '-' && taken == 0);
        if (taken < TOKEN_MAX_LENGTH)
            length = append_to_word(tokenizer, length, byte);
        look_ahead(tokenizer);
    }
    tokenizer->word[length] = '\0';
    tokenizer->word_is_digits = digits == taken && taken > 1;
}

static bool ends_number(const struct tokenizer *tokenizer, const uint8_t *at) {
    return ends_token(character_at(at).symbol) || starts_comment(tokenizer, at);
}

/* Takes the next word if it is a decimal without a fraction. Its sign has `sign` bytes. */
static bool scan_decimal(struct tokenizer *tokenizer, size_t sign, bool negative,
                         struct decimal *decimal) {
    struct decimal_text text;
    if (!split_decimal(tokenizer->next + sign, &text) || !ends_number(tokenizer, text.end))
        return false;
    const int64_t magnitude = magnitude_of(&text);
    if (magnitude < 0)
        return false;
    size_t length = 0;
    for (size_t taken = 0; tokenizer->next + taken < text.end && taken < TOKEN_MAX_LENGTH; taken++)
        length = append_to_word(tokenizer, length, tokenizer->next[taken]);
    tokenizer->word[length] = '\0';
    tokenizer->next = text.end;
    tokenizer->word_is_digits = magnitude > INT32_MAX;
    if (magnitude <= INT32_MAX)
        *decimal = (struct decimal){.is_whole = true,
                                    .like_thousands =
                                        !negative && magnitude > 0 && magnitude < 1000 &&
                                        text.end == text.fraction_end && text.end - text.point == 4,
                                    .exponent_digits = (uint8_t)(text.end - text.exponent),
                                    .value = (int32_t)(negative ? -magnitude : magnitude)};
    return true;
}

static enum token_kind scan_text(struct tokenizer *tokenizer, struct character first,
                                 struct token *token) {
    const bool negative = first.symbol == MINUS;
    const size_t sign = negative ? first.length : *tokenizer->next == '+';
    const uint8_t *end = scan_digits(tokenizer->next + sign, negative, &token->value);
    if (end && ends_number(tokenizer, end)) {
        tokenizer->next = end;
        return TOKEN_NUMBER;
    }
    token->value = first.symbol == SIGN;
    if (scan_decimal(tokenizer, sign, negative, &token->decimal))
        return TOKEN_WORD;
    scan_word(tokenizer);
    /* An apostrophe opens no string, but the quote of Python's f'...' does. */
    const bool is_prefix = !tokenizer->word[1] && strchr("bfr", tokenizer->word[0]);
    if (*tokenizer->next == '\'' && !tokenizer->quote && first.symbol != SIGN && !is_prefix)
        tokenizer->next++;
    return TOKEN_WORD;
}

static enum token_kind scan_token(struct tokenizer *tokenizer, struct token *token) {
    for (;;) {
        look_ahead(tokenizer);
        token->line = tokenizer->line;
        if (tokenizer->next == tokenizer->end)
            return TOKEN_END;
        const uint8_t byte = *tokenizer->next;
        const struct character character = character_at(tokenizer->next);
        switch (character.symbol) {
        case SPACE:
            token->tabs += byte == '\t' && token->tabs < 2;
            break;
        case QUOTE:
            tokenizer->quote = !tokenizer->quote          ? byte
                               : tokenizer->quote == byte ? 0
                                                          : tokenizer->quote;
            break;
        case SEPARATOR:
            token->separators += token->separators < 2;
            token->semicolon |= byte == ';';
            break;
        case OPEN:
            token->value = *tokenizer->next++;
            tokenizer->depth++;
            return TOKEN_OPEN;
        case CLOSE:
            token->value = byte == ']' ? '[' : byte == '}' ? '{' : '(';
            tokenizer->next++;
            tokenizer->depth -= tokenizer->depth > 0;
            token->depth = tokenizer->depth;
            return TOKEN_CLOSE;
        case NEWLINE:
            skip_line_end(tokenizer);
            tokenizer->quote = 0;
            return TOKEN_NEWLINE;
        case BREAK:
            tokenizer->next += character.length;
            return TOKEN_NEWLINE;
        case NUL:
            tokenizer->next++;
            return TOKEN_NUL;
        default:
            if (!starts_comment(tokenizer, tokenizer->next))
                return scan_text(tokenizer, character, token);
            skip_comment(tokenizer);
            continue;
        }
        tokenizer->next += character.length;
    }
}

void tokenizer_next(struct tokenizer *tokenizer, struct token *token) {
    *token = (struct token){.depth = tokenizer->depth};
    token->kind = scan_token(tokenizer, token);
    tokenizer->last = token->decimal.is_whole ? TOKEN_NUMBER : token->kind;
}

size_t tokenizer_numbers(struct tokenizer *tokenizer, int32_t *values, size_t room,
                         bool stop_at_tabs) {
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
        if (ascii_symbols[*at] == SPACE) {
            if (stop_at_tabs && is_pair(at, "\t\t"))
                break;
            while (ascii_symbols[*at] == SPACE && at - next < TOKEN_MAX_LENGTH / 2)
                at++;
        }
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

/* Finds the boards among a file's tokens. Each token goes to the literal that it may be part of,
 * and otherwise to the lines; the statement watches the code around both. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "gen/board_file.h"
#include "gen/reader/lines.h"
#include "gen/reader/literal.h"
#include "gen/reader/statement.h"

struct reader {
    struct reading reading;
    struct literal literal;
    struct lines lines;
    struct statement statement;
    size_t links, first_link_line; /* pairs such as `4: 97` and `4 -> 97` */
    bool linking;
};

static void advance(struct reading *reading) {
    const bool new_line = reading->token.kind == TOKEN_NEWLINE;
    if (!new_line) {
        reading->previous = reading->token;
        reading->separators = 0;
        reading->semicolon = false;
    }
    reading->new_line = new_line;
    tokenizer_next(&reading->tokens, &reading->token);
    const uint32_t separators = reading->separators + reading->token.separators;
    reading->separators = separators < 2 ? separators : 2;
    reading->semicolon |= reading->token.semicolon;
}

static bool count_bracket(struct reading *reading) {
    const struct token *token = &reading->token;
    if (token->value == '(')
        return true;
    if (token->kind == TOKEN_CLOSE && reading->open_brackets == 0)
        return reading_reject_token(reading, reading->rows + 1, 1);
    if (token->kind == TOKEN_OPEN)
        reading->open_brackets++;
    else
        reading->open_brackets--;
    return true;
}

/* A list of jumps may also be a dictionary, or lines with arrows. */
static void count_links(struct reader *reader) {
    const struct reading *reading = &reader->reading;
    const struct token *token = &reading->token;
    if (reader->linking && token->kind == TOKEN_NUMBER && token->value > 0 && reader->links++ == 0)
        reader->first_link_line = token->line;
    reader->linking =
        token->kind == TOKEN_WORD && (reader->linking || reading->previous.kind == TOKEN_NUMBER) &&
        (token_is_signs(token) || reading_at_word(reading, "-") || reading_at_word(reading, "to"));
}

static bool read_token(struct reader *reader) {
    struct reading *reading = &reader->reading;
    const enum token_kind kind = reading->token.kind;
    if (kind == TOKEN_NUL)
        return reject(reading, FILE_NOT_UTF8);
    if (kind == TOKEN_END && reading->tokens.open_comment_line)
        return reject_line(reading, reading->tokens.open_comment_line,
                           "the file is cut off: this comment never ends");
    const enum literal_part part = literal_read(&reader->literal, reading);
    if (part == LITERAL_ERROR ||
        ((kind == TOKEN_OPEN || kind == TOKEN_CLOSE) && !count_bracket(reading)))
        return false;
    if (part == LITERAL_END)
        return lines_pass_literal(&reader->lines, reading) &&
               statement_take_board(&reader->statement, reading) &&
               reading_finish_board(reading, reading->token.line);
    if (part == LITERAL_PART && reader->literal.guess.certain)
        return true;
    count_links(reader);
    reader->statement.has_nameless_board |= reading->rows > 0;
    return (kind == TOKEN_NEWLINE || statement_read(&reader->statement, reading)) &&
           (part == LITERAL_PART || lines_read(&reader->lines, reading));
}

static bool has_board(const struct reading *reading) {
    return reading->boards > 0 || reading->rows > 0;
}

static bool end_file(struct reader *reader) {
    struct reading *reading = &reader->reading;
    /* Python's a[i // 2] closes its bracket in what looks like a comment. */
    if (reading->open_brackets > 0 &&
        (int64_t)reading->open_brackets + reading->tokens.commented_brackets != 0)
        return reading_reject_token(reading, reading->rows + 1, 1);
    if (lines_finish(&reader->lines, reading))
        return true;
    if (!has_board(reading) && reader->links >= 2)
        return reject_line(reading, reader->first_link_line, LIST_OF_JUMPS);
    if (!has_board(reading) && reader->literal.doubt_style)
        *reading->error = reader->literal.doubt;
    return false;
}

/* ABSENT is a failure too: the text ended with nothing in it that began a board. */
enum outcome { READ, REFUSED, ABSENT };

static enum outcome read_tokens(struct reader *reader) {
    struct reading *reading = &reader->reading;
    do {
        advance(reading);
        if (!read_token(reader))
            return REFUSED;
        if (has_board(reading))
            reading->tokens.comments = NULL;
    } while (reading->token.kind != TOKEN_END);
    return end_file(reader) ? READ : has_board(reading) ? REFUSED : ABSENT;
}

static enum outcome read_text(FILE *stream, FILE *comments, const struct puzzle **puzzles,
                              board_consumer *consume, void *context, struct error *error) {
    struct reader *reader = stream ? calloc(1, sizeof *reader) : NULL;
    if (!reader) {
        error_set(error, ERROR_FAILED, "out of memory");
        return REFUSED;
    }
    struct reading *reading = &reader->reading;
    tokenizer_start(&reading->tokens, stream, comments);
    reading->puzzles = puzzles;
    reading->consume = consume;
    reading->context = context;
    reading->error = error;
    enum outcome outcome = read_tokens(reader);
    if (reading->tokens.read_error) {
        error_set(error, ERROR_INPUT, "%s", strerror(reading->tokens.read_error));
        outcome = REFUSED;
    }
    board_free(&reading->board);
    free(reader);
    return outcome;
}

/* A board in a comment has been put aside, unless the file has no other: then it is the example
 * above a solution. */
bool board_file_read_any(FILE *stream, const struct puzzle **puzzles, board_consumer *consume,
                         void *context, struct error *error) {
    char *text = NULL;
    size_t length = 0;
    FILE *comments = open_memstream(&text, &length);
    if (!comments)
        return failure(error, ERROR_FAILED, "out of memory");
    enum outcome outcome = read_text(stream, comments, puzzles, consume, context, error);
    if (fclose(comments) == 0 && outcome == ABSENT && length > 0) {
        const struct error first = *error;
        comments = fmemopen(text, length, "r");
        outcome = read_text(comments, NULL, puzzles, consume, context, error);
        if (outcome == ABSENT)
            *error = first;
        else if (outcome == REFUSED)
            error_prefix(error, "%s\nNor do its comments give a board", first.message);
        if (comments)
            fclose(comments);
    }
    free(text);
    return outcome == READ;
}

bool board_file_read(FILE *stream, const struct puzzle *puzzle, board_consumer *consume,
                     void *context, struct error *error) {
    return board_file_read_any(stream, (const struct puzzle *[]){puzzle, NULL}, consume, context,
                               error);
}

bool board_file_load(const char *path, const struct puzzle *puzzle, board_consumer *consume,
                     void *context, struct error *error) {
    const bool standard_input = strcmp(path, "-") == 0;
    FILE *stream = standard_input ? stdin : fopen(path, "rb");
    if (!stream)
        return failure(error, ERROR_INPUT, "cannot read %s: %s", path, strerror(errno));
    const bool ok = board_file_read(stream, puzzle, consume, context, error);
    if (!standard_input)
        fclose(stream);
    return ok || failure_within(error, "%s", standard_input ? "standard input" : path);
}

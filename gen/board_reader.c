/* Finds the boards among a file's tokens.
 *
 * Two like brackets in a row open a bracketed board. Elsewhere, a line with a word on it is a title
 * or a remark, and a line of bare numbers is a row of a plain board. Nothing that could be a row is
 * dropped unless the board is square without it, which is what keeps a damaged file from being
 * read as another board. */
#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "gen/board_file.h"
#include "gen/tokenizer.h"

/* How much a line looks like a row. */
enum likeness { NO_NUMBERS, SOME_NUMBERS, ONLY_NUMBERS };

struct reader {
    struct tokenizer tokens;
    struct token token;
    size_t line;                   /* of that token */
    const struct puzzle **puzzles; /* whose rules all boards so far have kept */
    board_consumer *consume;
    void *context;
    struct error *error;

    int32_t row[BOARD_MAX_SIZE];
    size_t row_length;
    struct board board; /* allocated once its first row gives the size */
    int32_t rows;
    size_t first_line, last_line;

    size_t bracketed_boards;
    size_t open_brackets; /* outside any board */
    int32_t stated_size;  /* by a line above a plain board; else 0 */
    struct error title;   /* why the title most like a row was not taken for one */
    enum likeness title_likeness;
    size_t title_fields;
    size_t loose_numbers; /* one after another, inside brackets that open no board */
};

#define reject(reader, ...)                                                                        \
    (error_set((reader)->error, ERROR_INPUT, __VA_ARGS__),                                         \
     failure_within((reader)->error, "line %zu", (reader)->line))

static void advance(struct reader *reader) {
    reader->line = reader->tokens.line;
    reader->token = tokenizer_next(&reader->tokens);
}

static bool reject_cell(struct reader *reader, size_t column, const char *cause) {
    return reject(reader, "row %d, column %zu: %s", reader->rows + 1, column, cause);
}

static bool reject_token(struct reader *reader) {
    const enum token_kind kind = reader->token.kind;
    char cause[sizeof reader->tokens.word + 64];
    if (kind == TOKEN_NUL)
        return reject(reader, FILE_NOT_UTF8);
    if (kind == TOKEN_WORD)
        snprintf(cause, sizeof cause, "'%s' is %s", reader->tokens.word,
                 reader->tokens.word_is_digits ? "out of range" : "not a whole number");
    return reject_cell(reader, reader->row_length + 1,
                       kind == TOKEN_WORD     ? cause
                       : kind == TOKEN_END    ? "the file is cut off: a bracket is still open"
                       : kind == TOKEN_NUMBER ? "a number stands outside the brackets of a row"
                                              : "this bracket does not belong here");
}

/* Takes the current number, and the run of plain ones behind it. */
static bool add_numbers(struct reader *reader, uint32_t separators) {
    if (separators > (reader->row_length > 0))
        return reject_cell(reader, reader->row_length + 1, "the cell is empty");
    if (reader->row_length == BOARD_MAX_SIZE)
        return reject(reader, "row %d has more than %d values, the limit on a board's size",
                      reader->rows + 1, BOARD_MAX_SIZE);
    reader->row[reader->row_length++] = reader->token.value;
    reader->row_length += tokenizer_numbers(&reader->tokens, reader->row + reader->row_length,
                                            BOARD_MAX_SIZE - reader->row_length);
    return true;
}

static bool add_row(struct reader *reader) {
    struct board *board = &reader->board;
    const size_t length = reader->row_length;
    reader->row_length = 0;
    reader->last_line = reader->line;
    if (reader->rows == 0) {
        reader->first_line = reader->line;
        if (!board_create(board, (int32_t)length, reader->error))
            return failure_within(reader->error, "line %zu: row 1, column %zu", reader->line,
                                  length + 1);
    }
    const size_t size = (size_t)board->size;
    if (reader->rows == board->size)
        return reject(reader, "row %d, column 1: the board is not square: its rows have %zu values",
                      reader->rows + 1, size);
    if (length != size)
        return reject(reader, "row %d, column %zu: the row has %zu values, but row 1 has %zu",
                      reader->rows + 1, (length < size ? length : size) + 1, length, size);
    memcpy(&board->cells[board_index(board, reader->rows++, 0)], reader->row,
           size * sizeof *board->cells);
    return true;
}

/* Fails, with each puzzle's cause, if the board suits none. With `narrow`, a success forgets the
 * puzzles that it does not suit. */
static bool check_board(struct reader *reader, bool narrow) {
    struct error cause;
    size_t kept = 0;
    for (size_t index = 0; reader->puzzles[index]; index++) {
        const struct puzzle *puzzle = reader->puzzles[index];
        if (puzzle->check(&reader->board, index == 0 ? reader->error : &cause)) {
            if (!narrow)
                return true;
            reader->puzzles[kept++] = puzzle;
        } else if (index > 0 && kept == 0) {
            error_append(reader->error, "\nNor is it a %s board: %s", puzzle->name, cause.message);
        }
    }
    if (kept > 0)
        reader->puzzles[kept] = NULL;
    return kept > 0;
}

static bool finish_board(struct reader *reader) {
    struct board *board = &reader->board;
    if (reader->rows < board->size)
        return reject(reader,
                      "row %d, column 1: the board is not square: it ends after %d of %d rows",
                      reader->rows + 1, reader->rows, board->size);
    if (!check_board(reader, true))
        return failure_within(reader->error, "board from line %zu", reader->first_line);
    const bool ok = reader->consume(board, reader->context, reader->error);
    board_free(board);
    reader->rows = 0;
    return ok;
}

/* Line ends mean nothing inside brackets. */
static void advance_in_brackets(struct reader *reader) {
    bool separated = false, doubled = false;
    do {
        advance(reader);
        doubled |= reader->token.separators > !separated;
        separated |= reader->token.separators > 0;
    } while (reader->token.kind == TOKEN_NEWLINE);
    reader->token.separators = (uint32_t)separated + doubled;
}

static bool is_bracket(const struct reader *reader, enum token_kind kind, int32_t bracket) {
    return reader->token.kind == kind && reader->token.value == bracket;
}

/* Starts at the first token inside the first row, and ends at the board's closing bracket. */
static bool read_bracketed(struct reader *reader, int32_t bracket) {
    if (reader->rows > 0)
        return reject(reader, "a bracketed board follows rows without brackets");
    for (reader->row_length = 0;; advance_in_brackets(reader)) {
        for (; reader->token.kind == TOKEN_NUMBER; advance_in_brackets(reader))
            if (!add_numbers(reader, reader->token.separators))
                return false;
        if (!is_bracket(reader, TOKEN_CLOSE, bracket))
            return reject_token(reader);
        if (reader->token.separators > 1)
            return reject_cell(reader, reader->row_length + 1, "the cell is empty");
        if (!add_row(reader))
            return false;
        advance_in_brackets(reader);
        if (is_bracket(reader, TOKEN_CLOSE, bracket))
            break;
        if (!is_bracket(reader, TOKEN_OPEN, bracket))
            return reject_token(reader);
    }
    reader->bracketed_boards++;
    return finish_board(reader);
}

/* What is known of the line being read, outside any bracketed board. */
struct line {
    bool has_word, has_fault;
    size_t fields, numbers; /* the numbers include spoilt ones, such as 1.5 */
    struct error fault;     /* the first reason why it is not a row */
};

static void start_line(struct line *line) {
    line->has_word = line->has_fault = false;
    line->fields = line->numbers = 0;
}

static enum likeness likeness_of(const struct line *line) {
    return !line->numbers ? NO_NUMBERS : line->numbers < line->fields ? SOME_NUMBERS : ONLY_NUMBERS;
}

static void note_fields(struct reader *reader, struct line *line, size_t count, bool numeric) {
    line->fields += count;
    line->numbers += numeric ? count : 0;
    reader->loose_numbers = numeric && reader->open_brackets ? reader->loose_numbers + count : 0;
}

static void note_fault(struct reader *reader, struct line *line) {
    if (!line->has_fault)
        line->fault = *reader->error;
    line->has_fault = true;
}

/* "12" without a line end may be what is left of "123". */
static bool check_last_number(struct reader *reader) {
    struct board *board = &reader->board;
    int32_t *last = &board->cells[board_cell_count(board) - 1];
    const int32_t value = *last;
    if (reader->rows < board->size || value <= 0 || value > INT32_MAX / 10)
        return true;
    *last = value * 10;
    const bool could_be_longer = check_board(reader, false);
    *last = value;
    return !could_be_longer ||
           reject(reader,
                  "the file may be cut off inside the last number, %d; if not, end the line",
                  value);
}

static bool end_line(struct reader *reader, const struct line *line) {
    const bool plain_board_begun = reader->rows > 0;
    const bool below_board = reader->rows == reader->board.size && !line->numbers;
    if (line->has_word && (!plain_board_begun || below_board)) {
        if (likeness_of(line) > reader->title_likeness) {
            reader->title = line->fault;
            reader->title_likeness = likeness_of(line);
            reader->title_fields = line->fields;
        }
        reader->row_length = 0;
        return true;
    }
    if (line->has_fault) {
        *reader->error = line->fault;
        return false;
    }
    if (reader->row_length == 0)
        return true;
    if (reader->bracketed_boards > 0)
        return reject(reader, "numbers stand outside the brackets of a board");
    if (reader->row_length == 1 && !plain_board_begun && !reader->stated_size) {
        reader->stated_size = reader->row[0];
        reader->row_length = 0;
        return board_check_size(reader->stated_size, reader->error) ||
               failure_within(reader->error, "line %zu: a number on its own gives the size",
                              reader->line);
    }
    if (!plain_board_begun && reader->stated_size &&
        reader->row_length != (size_t)reader->stated_size)
        return reject(reader, "row 1 has %zu values, but the size above it is %d",
                      reader->row_length, reader->stated_size);
    return add_row(reader) && (reader->token.kind != TOKEN_END || check_last_number(reader));
}

static bool end_file(struct reader *reader) {
    if (reader->open_brackets > 0)
        return reject_token(reader);
    if (reader->bracketed_boards > 0)
        return true;
    const bool row_is_missing = reader->rows == 0 || reader->rows + 1 == reader->board.size;
    if ((reader->title_likeness != NO_NUMBERS && row_is_missing) ||
        (reader->title_likeness == ONLY_NUMBERS &&
         reader->title_fields == (size_t)reader->board.size)) {
        *reader->error = reader->title;
        return false;
    }
    if (reader->rows == 0)
        return reject(reader, "the file has no board");
    reader->line = reader->last_line;
    return finish_board(reader);
}

static bool read_outside(struct reader *reader, struct line *line) {
    const enum token_kind kind = reader->token.kind;
    if (kind == TOKEN_NUL || (kind == TOKEN_CLOSE && reader->open_brackets == 0))
        return reject_token(reader);
    if (kind == TOKEN_CLOSE) {
        reader->open_brackets--;
    } else if (kind == TOKEN_NUMBER) {
        const size_t before = reader->row_length;
        if (reader->row_length == BOARD_MAX_SIZE)
            return add_numbers(reader, 0); /* refuses at once */
        if (!line->has_fault && !add_numbers(reader, reader->token.separators))
            note_fault(reader, line);
        note_fields(reader, line, line->has_fault ? 1 : reader->row_length - before, true);
    } else if (kind == TOKEN_WORD) {
        const char *word = reader->tokens.word;
        note_fields(reader, line, 1,
                    !isalpha((unsigned char)word[0]) && strpbrk(word, "0123456789"));
        line->has_word = true;
        if (!line->has_fault && !reject_token(reader))
            note_fault(reader, line);
    } else {
        const bool ok = end_line(reader, line);
        start_line(line);
        return ok;
    }
    /* Skipping a board in a form that is not read would give its place to the next one's answer. */
    return !line->has_word || reader->loose_numbers < BOARD_MIN_SIZE * (size_t)BOARD_MIN_SIZE ||
           reject(reader, "these numbers are not in the brackets of a board, [[...],[...]]");
}

static bool read_tokens(struct reader *reader) {
    struct line line = {0};
    size_t run = 0; /* of like opening brackets */
    int32_t bracket = 0;
    do {
        advance(reader);
        if (reader->token.kind == TOKEN_OPEN) {
            run = reader->token.value == bracket ? run + 1 : 1;
            bracket = reader->token.value;
            reader->open_brackets++;
        } else if (run >= 2 && reader->token.kind != TOKEN_NEWLINE) {
            if (!line.has_word && reader->row_length > 1)
                return reject(reader, "numbers stand outside the brackets of a board");
            if (!read_bracketed(reader, bracket))
                return false;
            reader->open_brackets -= 2;
            reader->loose_numbers = 0;
            start_line(&line);
            run = 0;
        } else {
            if (!read_outside(reader, &line))
                return false;
            run = reader->token.kind == TOKEN_NEWLINE ? run : 0;
        }
    } while (reader->token.kind != TOKEN_END);
    return end_file(reader);
}

bool board_file_read_any(FILE *stream, const struct puzzle **puzzles, board_consumer *consume,
                         void *context, struct error *error) {
    struct reader *reader = calloc(1, sizeof *reader);
    if (!reader)
        return failure(error, ERROR_FAILED, "out of memory");
    tokenizer_start(&reader->tokens, stream);
    reader->puzzles = puzzles;
    reader->consume = consume;
    reader->context = context;
    reader->error = error;
    bool ok = read_tokens(reader);
    if (reader->tokens.read_error)
        ok = failure(error, ERROR_INPUT, "%s", strerror(reader->tokens.read_error));
    board_free(&reader->board);
    free(reader);
    return ok;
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

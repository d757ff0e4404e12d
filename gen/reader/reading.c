#include "gen/reader/reading.h"

#include <ctype.h>

bool reading_at_figure(const struct reading *reading) {
    const char *word = reading->tokens.word;
    if (reading->token.kind != TOKEN_WORD)
        return reading->token.kind == TOKEN_NUMBER;
    return !isalpha((unsigned char)word[0]) && strpbrk(word, "0123456789");
}

static bool reject_cell(struct reading *reading, size_t line, int32_t row, size_t column,
                        const char *cause) {
    return reject_line(reading, line, "row %d, column %zu: %s", row, column, cause);
}

bool reading_reject_token(struct reading *reading, int32_t row, size_t column) {
    const enum token_kind kind = reading->token.kind;
    char cause[WORD_SIZE + 64];
    if (kind == TOKEN_WORD)
        snprintf(cause, sizeof cause, "'%s' is %s", reading->tokens.word,
                 reading->tokens.word_is_digits ? "out of range" : "not a whole number");
    return reject_cell(reading, reading->token.line, row, column,
                       kind == TOKEN_WORD     ? cause
                       : kind == TOKEN_END    ? "the file is cut off: a bracket is still open"
                       : kind == TOKEN_NUMBER ? "a number stands outside the brackets of a row"
                                              : "this bracket does not belong here");
}

bool reading_reject_empty(struct reading *reading, int32_t row, size_t column) {
    return reject_cell(reading, reading->token.line, row, column, "the cell is empty");
}

static void note_spelling(struct reading *reading) {
    const struct token *token = &reading->token;
    if (token->decimal.exponent_digits > reading->exponent_digits)
        reading->exponent_digits = token->decimal.exponent_digits;
    if (token->decimal.like_thousands)
        reading->thousands = *token;
    reading->has_plain_minus |= token->value < 0 && !token->decimal.is_whole;
}

bool reading_add_numbers(struct reading *reading, struct row *row, bool stop_at_tabs) {
    if (row->length == BOARD_MAX_SIZE)
        return reject(reading, "row %d has more than %d values, the limit on a board's size",
                      reading->rows + 1, BOARD_MAX_SIZE);
    note_spelling(reading);
    row->values[row->length++] = reading->token.value;
    /* The first two come as tokens, since they may be the sizes of [3,3] or the repeat of [0;3]. */
    if (row->length >= 2)
        row->length += tokenizer_numbers(&reading->tokens, row->values + row->length,
                                         BOARD_MAX_SIZE - row->length, stop_at_tabs);
    return true;
}

static bool are_jumps(const int32_t *values, size_t count, int32_t above) {
    bool has_large = false;
    for (size_t index = 0; index < count; index++) {
        if (values[index] < 1)
            return false;
        has_large |= values[index] > above;
    }
    return has_large;
}

bool row_is_jump(const struct row *row) {
    return row->length == 2 && are_jumps(row->values, 2, FEWEST_CELLS);
}

static bool board_holds_jumps(const struct reading *reading, int32_t above) {
    return reading->board.size == 2 &&
           are_jumps(reading->board.cells, 2 * (size_t)reading->rows, above);
}

/* Tabs also align columns, so they mean an empty cell only where a row comes out short. */
static bool reject_shape(struct reading *reading, const struct row *row, size_t line) {
    static const char *const empty = "the cell is empty: there is nothing between its tabs";
    const size_t size = (size_t)reading->board.size, length = row->length;
    const size_t first_empty = reading->first_empty_column;
    const bool both_indented = first_empty == 1 && row->empty_column == 1;
    if (length < size && row->empty_column && !both_indented)
        return reject_cell(reading, line, reading->rows + 1, row->empty_column, empty);
    if (length >= size && first_empty && !both_indented)
        return reject_cell(reading, reading->first_line, 1, first_empty, empty);
    if (length <= size && board_holds_jumps(reading, row_is_jump(row) ? 0 : 1))
        return reject_line(reading, reading->first_line, LIST_OF_JUMPS);
    if (reading->rows == reading->board.size)
        return reject_line(reading, line,
                           "row %d, column 1: the board is not square: its rows have %zu values",
                           reading->rows + 1, size);
    return reject_line(reading, line,
                       "row %d, column %zu: the row has %zu values, but row 1 has %zu",
                       reading->rows + 1, (length < size ? length : size) + 1, length, size);
}

bool reading_add_row(struct reading *reading, struct row *row, size_t line) {
    struct board *board = &reading->board;
    reading->last_line = line;
    if (reading->rows == 0) {
        reading->first_line = line;
        reading->first_empty_column = row->empty_column;
        if (!board_create(board, (int32_t)row->length, reading->error))
            return failure_within(reading->error, "line %zu: row 1, column %zu", line,
                                  row->length + 1);
    }
    if (reading->rows == board->size || row->length != (size_t)board->size)
        return reject_shape(reading, row, line);
    memcpy(&board->cells[board_index(board, reading->rows++, 0)], row->values,
           row->length * sizeof *board->cells);
    row->length = row->empty_column = 0;
    return true;
}

/* Fails, with each puzzle's cause, if the board suits none. With `narrow`, a success forgets the
 * puzzles that it does not suit. */
static bool check_board(struct reading *reading, bool narrow) {
    struct error cause;
    size_t kept = 0;
    for (size_t index = 0; reading->puzzles[index]; index++) {
        const struct puzzle *puzzle = reading->puzzles[index];
        if (puzzle->check(&reading->board, index == 0 ? reading->error : &cause)) {
            if (!narrow)
                return true;
            reading->puzzles[kept++] = puzzle;
        } else if (index > 0 && kept == 0) {
            error_append(reading->error, "\nNor is it a %s board: %s", puzzle->name, cause.message);
        }
    }
    if (kept > 0)
        reading->puzzles[kept] = NULL;
    return kept > 0;
}

bool reading_board_is_valid(struct reading *reading) {
    return check_board(reading, false);
}

bool reading_finish_board(struct reading *reading, size_t line) {
    struct board *board = &reading->board;
    if (board_holds_jumps(reading, FEWEST_CELLS))
        return reject_line(reading, reading->first_line, LIST_OF_JUMPS);
    if (reading->rows < board->size)
        return reject_line(reading, line,
                           "row %d, column 1: the board is not square: it ends after %d of %d rows",
                           reading->rows + 1, reading->rows, board->size);
    const int32_t thousands = reading->thousands.value;
    if (reading->thousands.line && reading->has_plain_minus)
        return reject_line(reading, reading->thousands.line,
                           "'%d.000' may mean %d or %d000: write it without the point", thousands,
                           thousands, thousands);
    if (!check_board(reading, true))
        return failure_within(reading->error, "board from line %zu", reading->first_line);
    const bool ok = reading->consume(board, reading->context, reading->error);
    board_free(board);
    reading->rows = 0;
    reading->exponent_digits = 0;
    reading->has_plain_minus = false;
    reading->thousands.line = 0;
    reading->boards++;
    return ok;
}

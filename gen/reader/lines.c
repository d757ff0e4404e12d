#include "gen/reader/lines.h"

#define STRAY_DASH "row %d, column 1: '-' is not a whole number"
#define NOT_IN_A_BOARD "these numbers are not in the brackets of a board, [[...],[...]]"
#define OUTSIDE "numbers stand outside the brackets of a board"

/* A count of boards and a size, or an answer and the next size. More would be a column of cells. */
enum { MOST_LONE_NUMBERS = 2 };

static void start_line(struct lines *lines) {
    lines->line = (struct line){0};
    lines->row.length = lines->row.empty_column = 0;
}

static enum likeness likeness_of(const struct line *line) {
    return !line->numbers ? NO_NUMBERS : line->numbers < line->fields ? SOME_NUMBERS : ONLY_NUMBERS;
}

static bool board_is_full(const struct reading *reading) {
    return reading->rows > 0 && reading->rows == reading->board.size;
}

/* Keeps the reading's error for the end of the line. */
static void note_fault(struct lines *lines, const struct reading *reading) {
    lines->fault = *reading->error;
    lines->line.has_fault = true;
}

/* A gap further on is a better guess than a tab at the start, which may only indent. */
static void note_tabs(struct row *row, const struct token *token) {
    const bool at_edge = row->length == 0 || token->kind != TOKEN_NUMBER;
    if (token->tabs > !at_edge && token->separators == 0 && row->empty_column <= 1)
        row->empty_column = row->length + 1;
}

/* "12" without a line end may be what is left of "123", and "1." or "1.0e+0" of "1.0e+01". */
static bool check_last_number(struct reading *reading) {
    if (reading->token.kind != TOKEN_END || !board_is_full(reading) ||
        reading->previous.kind != TOKEN_NUMBER || reading->previous.line != reading->token.line)
        return true;
    int32_t *last = &reading->board.cells[board_cell_count(&reading->board) - 1];
    const int32_t value = *last;
    bool could_be_longer = reading->previous.decimal.exponent_digits < reading->exponent_digits;
    if (!could_be_longer && value > 0 && value <= INT32_MAX / 10) {
        *last = value * 10;
        could_be_longer = reading_board_is_valid(reading);
        *last = value;
    }
    return !could_be_longer ||
           reject(reading,
                  "the file may be cut off inside the last number, %d; if not, end the line",
                  value);
}

static bool check_stated_size(const struct lines *lines, struct reading *reading) {
    return !lines->stated_line || board_check_size(lines->stated_size, reading->error) ||
           failure_within(reading->error, "line %zu: a number on its own gives the size",
                          lines->stated_line);
}

static bool check_first_row(const struct lines *lines, struct reading *reading,
                            const struct row *row) {
    if (!lines->stated_line || row->length == (size_t)lines->stated_size)
        return true;
    if (row_is_jump(row) && !row->empty_column)
        return reject(reading, LIST_OF_JUMPS);
    if (!check_stated_size(lines, reading))
        return false;
    if (row->empty_column && row->length < (size_t)lines->stated_size)
        return reading_reject_empty(reading, 1, row->empty_column);
    return reject(reading, "row 1 has %zu values, but the size above it is %d", row->length,
                  lines->stated_size);
}

static bool add_row(struct lines *lines, struct reading *reading, struct row *row, size_t line) {
    if (reading->boards > 0 && !lines->list_dashes)
        return reject(reading, OUTSIDE);
    lines->lone_numbers = 0;
    return (reading->rows > 0 || check_first_row(lines, reading, row)) &&
           reading_add_row(reading, row, line) && check_last_number(reading);
}

static bool end_items(struct lines *lines, struct reading *reading) {
    const size_t line = lines->items_line;
    lines->items_line = 0;
    return lines->items.length == 0 || add_row(lines, reading, &lines->items, line);
}

/* Unlike bare rows, a list shows where it ends, so another board may follow it. */
static bool end_list(struct lines *lines, struct reading *reading) {
    if (!end_items(lines, reading))
        return false;
    if (!lines->list_dashes || !board_is_full(reading))
        return true;
    lines->list_dashes = lines->stated_line = 0;
    return reading_finish_board(reading, reading->last_line);
}

/* In YAML a dash opens a list, as a bracket does: `- [1, 2]`, or `- - 1` and below it `- 2`. */
static bool end_list_line(struct lines *lines, struct reading *reading) {
    const struct line *line = &lines->line;
    const size_t length = lines->row.length;
    const size_t row_dashes = line->dashes - (!line->bracketed && length > 0);
    if (!line->bracketed && (length > 1 || (row_dashes == 0 && !lines->items_line)))
        return reject(reading, STRAY_DASH, reading->rows + 1);
    if (row_dashes > 0) {
        if (!(row_dashes > 1 ? end_list : end_items)(lines, reading))
            return false;
        if (length > 0 || reading->rows == 0)
            lines->list_dashes = row_dashes;
    }
    if (line->bracketed)
        return add_row(lines, reading, &lines->row, reading->token.line);
    if (lines->items.length == BOARD_MAX_SIZE)
        return reading_add_numbers(reading, &lines->items, false); /* refuses at once */
    if (length > 0)
        lines->items.values[lines->items.length++] = lines->row.values[0];
    lines->items_line = reading->token.line;
    return true;
}

/* A decimal, such as the "2." of a numbered list, gives no size. */
static bool end_lone_number(struct lines *lines, struct reading *reading) {
    if (reading->rows == 0 && reading->boards == 0 && !lines->line.has_decimal) {
        lines->stated_size = lines->row.values[0];
        lines->stated_line = reading->token.line;
    }
    return ++lines->lone_numbers <= MOST_LONE_NUMBERS ||
           reject(reading, "these numbers stand one to a line, but a row needs a line of its own");
}

static void note_title(struct lines *lines) {
    const struct line *line = &lines->line;
    lines->lone_numbers = 0;
    if (line->has_fault && likeness_of(line) > lines->title_likeness) {
        lines->title = lines->fault;
        lines->title_likeness = likeness_of(line);
        lines->title_fields = line->fields;
    }
}

/* Not every dash marks a row or a cell: `- name: first`, or `- 4` for an answer. */
static bool is_list_line(const struct lines *lines, const struct reading *reading) {
    const struct line *line = &lines->line;
    const bool is_next_item = lines->items_line && line->fields == 1;
    if (line->dashes == 0 || (line->has_word && likeness_of(line) != ONLY_NUMBERS && !is_next_item))
        return false;
    return line->bracketed
               ? line->fields > 0
               : line->dashes > 1 || line->fields == 0 || is_next_item || reading->rows > 0;
}

/* No board of either puzzle starts with the row 0, 1, 2 and so on. */
static bool is_header(const struct lines *lines, const struct reading *reading) {
    const struct line *line = &lines->line;
    return !lines->header_line && reading->rows == 0 && reading->boards == 0 && !line->bracketed &&
           line->dashes == 0 && !line->has_word && line->labels == line->fields &&
           line->labels >= BOARD_MIN_SIZE;
}

/* Holds a row to the header above it, and takes off its index. */
static bool drop_index(struct lines *lines, struct reading *reading) {
    struct row *row = &lines->row;
    lines->indexed |= reading->rows == 0 && row->length > lines->columns;
    if (lines->indexed) {
        if (row->values[0] != reading->rows)
            return reject(reading,
                          "row %d starts with %d, but under a header the index must count from 0; "
                          "in pandas, save with index=False",
                          reading->rows + 1, row->values[0]);
        memmove(row->values, row->values + 1, --row->length * sizeof *row->values);
        row->empty_column -= row->empty_column > 0;
    }
    return reading->rows > 0 || row->length == lines->columns ||
           reject(reading, "row 1 has %zu values, but the header on line %zu has %zu columns",
                  row->length, lines->header_line, lines->columns);
}

/* Of the next cell on the line, from 1. */
static size_t next_column(const struct lines *lines) {
    return lines->row.length + !(lines->indexed && lines->row.length > 0);
}

static bool end_plain_line(struct lines *lines, struct reading *reading) {
    struct line *line = &lines->line;
    if (line->dashes > 0 && !line->has_fault) {
        (void)reject(reading, STRAY_DASH, reading->rows + 1);
        note_fault(lines, reading);
        line->has_word = true;
    }
    if (is_header(lines, reading)) {
        lines->header_line = reading->token.line;
        lines->columns = line->labels;
        lines->indexed = line->has_fault; /* the empty cell above the index */
        return true;
    }
    const bool outside_board = (reading->rows == 0 && !lines->header_line) ||
                               (board_is_full(reading) && line->numbers <= 1);
    if (outside_board && line->has_word) {
        note_title(lines);
        return true;
    }
    /* A comma may stand between a literal and its answer. */
    if (outside_board && line->fields == 1 && (!line->has_fault || reading->boards > 0))
        return end_lone_number(lines, reading);
    if (line->has_fault)
        return reading_recall(reading, &lines->fault);
    lines->list_dashes = 0;
    return (!lines->header_line || drop_index(lines, reading)) &&
           add_row(lines, reading, &lines->row, reading->token.line);
}

static bool end_line(struct lines *lines, struct reading *reading) {
    const struct line *line = &lines->line;
    if (is_list_line(lines, reading))
        return line->has_fault ? reading_recall(reading, &lines->fault)
                               : end_list_line(lines, reading);
    if (line->fields == 0 && !line->has_word)
        return true;
    return end_list(lines, reading) && end_plain_line(lines, reading);
}

static void count_labels(struct line *line, const int32_t *values, size_t count) {
    if (line->labels != line->fields)
        return;
    for (size_t index = 0; index < count && (size_t)values[index] == line->labels; index++)
        line->labels++;
}

static bool read_number(struct lines *lines, struct reading *reading) {
    struct line *line = &lines->line;
    struct row *row = &lines->row;
    const size_t before = row->length;
    if (!line->has_fault && reading->token.separators > (before > 0)) {
        reading_reject_empty(reading, reading->rows + 1, next_column(lines));
        note_fault(lines, reading);
    }
    note_tabs(row, &reading->token);
    if (!line->has_fault && !reading_add_numbers(reading, row, row->empty_column <= 1))
        return false;
    const size_t count = line->has_fault ? 1 : row->length - before;
    count_labels(line, line->has_fault ? &reading->token.value : row->values + before, count);
    line->has_decimal |= reading->token.decimal.is_whole;
    line->fields += count;
    /* The value in `n=3` or `Output: 4` is no cell. */
    line->numbers += line->has_word && token_is_signs(&reading->previous) ? 0 : count;
    lines->loose_numbers += count;
    return true;
}

static void read_word(struct lines *lines, struct reading *reading) {
    struct line *line = &lines->line;
    if (line->fields == 0 && !line->bracketed && reading_at_word(reading, "-")) {
        line->dashes++;
        return;
    }
    const bool figure = reading_at_figure(reading);
    const bool may_name_row = reading->previous.kind == TOKEN_CLOSE && reading->separators > 0 &&
                              !reading->semicolon && reading->token.depth > 0;
    lines->loose_numbers = figure || may_name_row ? lines->loose_numbers + figure : 0;
    line->fields++;
    line->numbers += figure;
    line->has_word = true;
    if (!line->has_fault) {
        reading_reject_token(reading, reading->rows + 1, next_column(lines));
        note_fault(lines, reading);
    }
}

/* Outside a literal, round brackets are prose, such as the shape "(3, 3)". */
static void read_bracket(struct lines *lines, struct reading *reading) {
    struct line *line = &lines->line;
    const struct token *token = &reading->token;
    line->bracketed |= token->kind == TOKEN_OPEN && line->fields == 0;
    if (token->value != '(')
        return;
    line->has_word = true;
    if (!line->has_fault) {
        (void)reject(reading,
                     "round brackets are read only around the rows of a board, ((...),(...))");
        note_fault(lines, reading);
    }
}

bool lines_read(struct lines *lines, struct reading *reading) {
    const struct token *token = &reading->token;
    if (token->kind == TOKEN_NEWLINE || token->kind == TOKEN_END) {
        note_tabs(&lines->row, token);
        const bool ok = end_line(lines, reading);
        start_line(lines);
        return ok;
    }
    if (!lines->line.has_word)
        reading_expect_cell(reading);
    if (token->kind == TOKEN_WORD)
        read_word(lines, reading);
    else if (token->kind != TOKEN_NUMBER)
        read_bracket(lines, reading);
    else if (!read_number(lines, reading))
        return false;
    /* One round bracket is a call or a remark. */
    const bool is_bracket = token->kind == TOKEN_OPEN || token->kind == TOKEN_CLOSE;
    if (reading->open_brackets == 0 && token->depth + is_bracket < 2)
        lines->loose_numbers = 0;
    /* Skipping a board in a form that is not read would give its place to the next one's answer. */
    return !lines->line.has_word || lines->loose_numbers < FEWEST_CELLS || is_bracket ||
           reject(reading, NOT_IN_A_BOARD);
}

bool lines_pass_literal(struct lines *lines, struct reading *reading) {
    const bool follows_row = !lines->line.has_word && lines->row.length > 1;
    lines->loose_numbers = lines->lone_numbers = lines->stated_line = lines->list_dashes = 0;
    lines->header_line = 0;
    lines->indexed = false;
    start_line(lines);
    return !follows_row || reject(reading, OUTSIDE);
}

/* Whether the board is one row short, and its first column counts from 0. */
static bool has_bare_index(const struct lines *lines, const struct reading *reading) {
    if (lines->header_line || lines->stated_line || lines->list_dashes ||
        reading->rows < BOARD_MIN_SIZE || reading->rows + 1 != reading->board.size)
        return false;
    for (int32_t row = 0; row < reading->rows; row++)
        if (board_at(&reading->board, row, 0) != row)
            return false;
    return true;
}

/* No board has both 0 and 2 in a column, but one may have 0 and 1. */
static bool drop_bare_index(struct reading *reading) {
    struct board *board = &reading->board;
    if (reading->rows == BOARD_MIN_SIZE)
        return reject_line(reading, reading->last_line,
                           "the board is not square: either row 3 is missing, or column 1 is an "
                           "index; in pandas, save with index=False");
    const size_t size = (size_t)--board->size;
    for (size_t row = 0; row < size; row++)
        memmove(board->cells + row * size, board->cells + row * (size + 1) + 1,
                size * sizeof *board->cells);
    return check_last_number(reading);
}

/* `0 1` above a single row is more likely the top of the smallest board, with a wrong cell. */
static void take_header_for_row(const struct lines *lines, struct reading *reading) {
    int32_t *cells = reading->board.cells;
    memcpy(cells, (int32_t[]){0, 1, cells[0], cells[1]}, FEWEST_CELLS * sizeof *cells);
    reading->first_line = lines->header_line;
    reading->rows++;
}

bool lines_finish(struct lines *lines, struct reading *reading) {
    if (!end_items(lines, reading))
        return false;
    if (reading->boards > 0 && reading->rows == 0)
        return true;
    if (has_bare_index(lines, reading) && !drop_bare_index(reading))
        return false;
    if (lines->header_line && !lines->indexed && reading->rows == 1 &&
        reading->board.size == BOARD_MIN_SIZE)
        take_header_for_row(lines, reading);
    const bool row_is_missing = reading->rows == 0 || reading->rows + 1 == reading->board.size;
    if ((lines->title_likeness != NO_NUMBERS && row_is_missing) ||
        (lines->title_likeness == ONLY_NUMBERS &&
         lines->title_fields == (size_t)reading->board.size))
        return reading_recall(reading, &lines->title);
    if (reading->rows == 0)
        return check_stated_size(lines, reading) && reject(reading, "the file has no board");
    return reading_finish_board(reading, reading->last_line);
}

#include "gen/reader/literal.h"

#define REPEAT "row %d: a value or row is repeated, as by [0; 3] or [0] * 3: write out every cell"

/* Keys and assignments tell that what a bracket holds are different things, not rows or cells. */
static bool is_key_sign(const struct reading *reading) {
    return token_is_signs(&reading->token) &&
           (strchr(reading->tokens.word, '=') || reading_at_word(reading, ":"));
}

static bool is_name(const struct reading *reading) {
    return reading->token.kind == TOKEN_WORD && !reading_at_figure(reading) &&
           !is_key_sign(reading);
}

/* Such as .to_vec() or .toList(). Another method may change the row. */
static bool is_conversion(const struct reading *reading) {
    const char *word = reading->tokens.word;
    return reading->token.kind == TOKEN_WORD &&
           (strncmp(word, ".to", 3) == 0 || strncmp(word, ".into", 5) == 0);
}

static uint32_t opening_of(const struct reading *reading) {
    const struct token *previous = &reading->previous;
    const bool named =
        previous->kind == TOKEN_WORD && !token_is_signs(previous) && !reading->new_line;
    uint32_t hash = (uint32_t)reading->token.value;
    for (const char *at = reading->tokens.word; named && *at; at++)
        hash = 31 * hash + (uint8_t)*at;
    return hash;
}

static void count_leading(struct literal *literal, const struct reading *reading) {
    const struct token *token = &reading->token;
    if (reading->separators > 0 && reading->previous.kind != TOKEN_OPEN)
        literal->leading = 0;
    if (token->kind == TOKEN_OPEN) {
        literal->brackets[token->depth % sizeof literal->brackets] = (uint8_t)token->value;
        literal->openings[token->depth % sizeof literal->brackets] = opening_of(reading);
        literal->leading++;
    } else if (!is_name(reading)) {
        literal->leading = 0;
    }
}

static enum literal_part guess_anew(struct literal *literal, const struct reading *reading) {
    const struct token *token = &reading->token;
    literal->guess.place = LITERAL_OUTSIDE;
    if (token->kind != TOKEN_OPEN || literal->leading < 2)
        return LITERAL_TEXT;
    literal->row.length = 0;
    literal->guess = (struct literal_guess){
        .place = LITERAL_IN_ROW,
        .bracket = token->value,
        .row_depth = token->depth,
        .least_depth = token->depth + 1 - literal->leading,
        .style = (uint64_t)literal->openings[(token->depth - 1) % sizeof literal->brackets] << 32 |
                 opening_of(reading),
        .rows = 1,
        .doubled = token->value != '(' && token_is(&reading->previous, TOKEN_OPEN, token->value),
        .in_call = token->value != '(' && token_is(&reading->previous, TOKEN_OPEN, '(') &&
                   !reading->new_line,
    };
    return LITERAL_TEXT;
}

static bool has_fault(const struct literal_guess *guess) {
    return guess->spoilt || guess->first_spoilt;
}

/* Keeps the reading's error for later, if it is the guess's first. */
static void note_fault(struct literal *literal, const struct reading *reading) {
    if (!has_fault(&literal->guess))
        literal->fault = *reading->error;
    literal->guess.spoilt = true;
}

/* Whether the token closes a bracket around the first row and nothing else. */
static bool closes_lone_row(const struct literal_guess *guess, const struct token *token) {
    return guess->place != LITERAL_IN_ROW && token->kind == TOKEN_CLOSE && guess->rows == 1 &&
           !guess->named;
}

static bool reject_misfit(const struct literal *literal, struct reading *reading) {
    const struct literal_guess *guess = &literal->guess;
    const struct token *token = &reading->token;
    const size_t length = literal->row.length;
    if (has_fault(guess))
        return reading_recall(reading, &literal->fault);
    if (guess->place == LITERAL_IN_ROW)
        return reading_reject_token(reading, guess->rows, length + 1);
    if (token->kind == TOKEN_WORD ? reading->tokens.word[0] == '*'
                                  : token->kind == TOKEN_NUMBER && reading->semicolon)
        return reject(reading, REPEAT, guess->rows);
    if (!closes_lone_row(guess, token))
        return reading_reject_token(reading, guess->rows + 1, 1);
    if (!board_check_size((int64_t)length, reading->error))
        return failure_within(reading->error, "line %zu: row 1", token->line);
    return reject(reading, "the board is not square: it has one row, of %zu values", length);
}

/* The current token does not fit. To drop as many numbers as a board has could shift the answers of
 * the boards after it, unless they are only the arguments of a call, f(g(1, 2, 3, 4)). Fewer
 * are a board too if they open as the file's boards do, or as [name[. */
static enum literal_part give_up(struct literal *literal, struct reading *reading) {
    const struct literal_guess *guess = &literal->guess;
    const size_t figures = guess->rows > 1 ? guess->first_figures : guess->figures;
    const bool cut_off = reading->token.kind == TOKEN_END && figures > 0;
    const bool is_call =
        guess->bracket == '(' && guess->rows == 1 &&
        (closes_lone_row(guess, &reading->token) || reading->token.kind == TOKEN_NUMBER);
    const bool in_squares =
        guess->bracket == '[' &&
        literal->brackets[(guess->row_depth - 1) % sizeof literal->brackets] == '[';
    const bool is_tiny_board =
        figures >= BOARD_MIN_SIZE && (in_squares || guess->style == literal->board_style);
    if (guess->certain || guess->strict || cut_off || is_tiny_board ||
        (literal->row.length >= FEWEST_CELLS && !is_call)) {
        reject_misfit(literal, reading);
        return LITERAL_ERROR;
    }
    if (!literal->doubt_style && figures >= BOARD_MIN_SIZE) {
        reject_misfit(literal, reading);
        literal->doubt = *reading->error;
        literal->doubt_style = guess->style;
    }
    return guess_anew(literal, reading);
}

/* The row waits until what follows it is known, since [0] may go on as [0] * 3. */
static bool add_waiting_row(struct literal *literal, struct reading *reading) {
    const struct literal_guess *guess = &literal->guess;
    /* Where semicolons are the only separators, [0; 3] is two values. */
    if (guess->has_repeat && guess->has_comma)
        return reject_line(reading, guess->row_line, REPEAT, reading->rows + 1);
    return reading_add_row(reading, &literal->row, guess->row_line);
}

static bool become_certain(struct literal *literal, struct reading *reading) {
    literal->guess.certain = true;
    literal->board_style = literal->guess.style;
    if (literal->doubt_style == literal->board_style)
        return reading_recall(reading, &literal->doubt);
    if (has_fault(&literal->guess))
        return reading_recall(reading, &literal->fault);
    if (reading->rows > 0)
        return reject(reading, "a bracketed board follows rows without brackets");
    return add_waiting_row(literal, reading);
}

static enum literal_part read_cell(struct literal *literal, struct reading *reading) {
    struct literal_guess *guess = &literal->guess;
    struct row *row = &literal->row;
    const bool number = reading->token.kind == TOKEN_NUMBER;
    if (!guess->certain) {
        const bool figure = reading_at_figure(reading);
        guess->strict |= guess->doubled && guess->items == 0 && figure;
        guess->figures += figure;
        if (guess->rows == 2 && figure && guess->first_figures >= BOARD_MIN_SIZE &&
            !guess->first_spoilt && !become_certain(literal, reading))
            return LITERAL_ERROR;
    }
    const bool empty = reading->separators > (guess->items++ > 0);
    if ((empty || !number) && !guess->spoilt) {
        const size_t column = guess->rows == 2 && !guess->certain ? guess->items : row->length + 1;
        (empty ? reading_reject_empty : reading_reject_token)(reading, guess->rows, column);
        if (guess->certain)
            return LITERAL_ERROR;
        note_fault(literal, reading);
    }
    if (!number)
        return reading_at_figure(reading) ? LITERAL_PART : LITERAL_TEXT;
    if (guess->rows == 2 && !guess->certain)
        return LITERAL_PART; /* the first row still has the buffer */
    if (!reading_add_numbers(reading, row, false))
        return LITERAL_ERROR;
    guess->has_repeat = row->length == 2 && reading->semicolon && row->values[1] >= BOARD_MIN_SIZE;
    return LITERAL_PART;
}

static enum literal_part close_row(struct literal *literal, struct reading *reading) {
    struct literal_guess *guess = &literal->guess;
    if (reading->separators > 1) {
        reading_reject_empty(reading, guess->rows, literal->row.length + 1);
        if (guess->certain)
            return LITERAL_ERROR;
        note_fault(literal, reading);
    }
    if (guess->rows == 2 && !guess->certain) {
        /* A whole second row shows that a short or spoilt first one was meant as a row. */
        if (guess->first_figures == 0 || guess->figures < BOARD_MIN_SIZE ||
            (guess->spoilt && guess->figures < guess->items))
            return give_up(literal, reading);
        become_certain(literal, reading);
        return LITERAL_ERROR;
    }
    guess->place = LITERAL_AFTER_ROW;
    guess->row_line = reading->token.line;
    if (guess->rows == 1)
        guess->inside_depth = guess->row_depth;
    return LITERAL_PART;
}

static enum literal_part read_in_row(struct literal *literal, struct reading *reading) {
    const struct literal_guess *guess = &literal->guess;
    const struct token *token = &reading->token;
    reading_expect_cell(reading);
    if (is_key_sign(reading) && guess->rows == 1 && !guess->strict)
        return guess_anew(literal, reading);
    if (token->kind == TOKEN_NUMBER || token->kind == TOKEN_WORD)
        return read_cell(literal, reading);
    if (token_is(token, TOKEN_CLOSE, guess->bracket))
        return close_row(literal, reading);
    /* It was a wrapper, or a case of a test that has its answer first: {4, {{...}}}. */
    if (token->kind == TOKEN_OPEN && guess->rows == 1 &&
        (literal->row.length < BOARD_MIN_SIZE || (guess->spoilt && !guess->strict)))
        return guess_anew(literal, reading);
    return give_up(literal, reading);
}

static enum literal_part open_row(struct literal *literal, struct reading *reading) {
    struct literal_guess *guess = &literal->guess;
    if (guess->certain && !add_waiting_row(literal, reading))
        return LITERAL_ERROR;
    if (guess->rows++ == 1) {
        guess->first_figures = guess->figures;
        guess->first_spoilt = guess->spoilt;
    }
    guess->place = LITERAL_IN_ROW;
    guess->items = guess->figures = 0;
    guess->spoilt = guess->named = false;
    if (!guess->certain && guess->doubled && !become_certain(literal, reading))
        return LITERAL_ERROR;
    return LITERAL_PART;
}

static enum literal_part close_board(struct literal *literal, struct reading *reading) {
    const struct token *token = &reading->token;
    if (!literal->guess.certain || literal->guess.named ||
        literal->brackets[token->depth % sizeof literal->brackets] != token->value)
        return give_up(literal, reading);
    literal->guess.place = LITERAL_OUTSIDE;
    return add_waiting_row(literal, reading) ? LITERAL_END : LITERAL_ERROR;
}

/* Brackets may wrap each row, as in array([1, 2]), or be part of its name, as in [2]int{1, 2}. */
static enum literal_part read_between_rows(struct literal *literal, struct reading *reading) {
    struct literal_guess *guess = &literal->guess;
    const struct token *token = &reading->token;
    const bool closes = token->kind == TOKEN_CLOSE;
    if (reading->separators > 0) {
        if (guess->named || token->depth > guess->inside_depth)
            return give_up(literal, reading);
        guess->place = LITERAL_BEFORE_ROW;
        guess->has_comma |= !reading->semicolon;
    }
    const bool after_row = guess->place == LITERAL_AFTER_ROW;
    if (closes && token->depth < guess->inside_depth) {
        const bool wraps = guess->rows == 1 && after_row && token->depth > guess->least_depth &&
                           !(guess->doubled && guess->bracket == '[');
        if (!wraps)
            return close_board(literal, reading);
        guess->inside_depth = token->depth;
    } else if (token_is(token, TOKEN_OPEN, guess->bracket) && token->depth == guess->row_depth &&
               !(after_row && reading->previous.kind == TOKEN_WORD)) {
        return open_row(literal, reading);
    } else if (token->kind == TOKEN_WORD) {
        /* Without a comma, f(1, 2); g(3, 4) are statements. */
        if (after_row ? !is_conversion(reading) : !is_name(reading) || !guess->has_comma)
            return give_up(literal, reading);
        guess->named = !after_row;
    } else if (token->kind == TOKEN_NUMBER) {
        if (after_row || !token_is(&reading->previous, TOKEN_OPEN, '['))
            return give_up(literal, reading);
        guess->named = true;
    } else if (token->kind == TOKEN_OPEN && token->depth <= guess->row_depth) {
        guess->named |= !after_row;
    } else if (!closes) {
        return give_up(literal, reading);
    }
    return guess->certain ? LITERAL_PART : LITERAL_TEXT;
}

/* Whether what was taken for the first row is part of a name: []int{1, 2} or (int[]){1, 2}. */
static bool first_row_is_name(const struct literal *literal, const struct reading *reading) {
    const struct literal_guess *guess = &literal->guess;
    const struct token *token = &reading->token;
    return guess->rows == 1 && guess->items < BOARD_MIN_SIZE && reading->separators == 0 &&
           !guess->strict && reading->previous.depth == guess->row_depth &&
           guess->place == LITERAL_AFTER_ROW &&
           (token->kind == TOKEN_OPEN ? token->value != guess->bracket : is_name(reading));
}

enum literal_part literal_read(struct literal *literal, struct reading *reading) {
    struct literal_guess *guess = &literal->guess;
    if (reading->token.kind == TOKEN_NEWLINE) {
        /* A flat list in a call, laid out with a row a line, is read by its lines. */
        if (guess->place == LITERAL_IN_ROW && guess->in_call && guess->rows == 1 && !guess->items)
            guess->place = LITERAL_OUTSIDE;
        return guess->place != LITERAL_OUTSIDE && guess->certain ? LITERAL_PART : LITERAL_TEXT;
    }
    if (first_row_is_name(literal, reading)) {
        literal->leading = guess->row_depth - guess->least_depth;
        guess->place = LITERAL_OUTSIDE;
    }
    count_leading(literal, reading);
    if (guess->place == LITERAL_OUTSIDE)
        return guess_anew(literal, reading);
    return guess->place == LITERAL_IN_ROW ? read_in_row(literal, reading)
                                          : read_between_rows(literal, reading);
}

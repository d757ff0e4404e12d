#include "gen/reader/statement.h"

static struct name name_of(const char *word) {
    struct name name = {0};
    const char *dot = strrchr(word, '.');
    const char *start = dot ? dot + 1 : word;
    start += strspn(start, "*&");
    const size_t length = strcspn(start, "[");
    memcpy(name.text, start, length < TOKEN_MAX_LENGTH ? length : TOKEN_MAX_LENGTH);
    return name;
}

static bool is_board_name(const struct statement *statement, const char *text, size_t length) {
    for (size_t index = 0; index < statement->board_names && index < MOST_NAMES; index++) {
        const char *name = statement->boards[index].text;
        if (strlen(name) == length && memcmp(name, text, length) == 0)
            return true;
    }
    return false;
}

/* In any of its parts, as `self.board` and `board.at` do. */
static bool names_board(const struct statement *statement, const char *word) {
    while (*(word += strspn(word, ".*&"))) {
        const size_t length = strcspn(word, ".");
        if (is_board_name(statement, word, length))
            return true;
        word += length;
    }
    return false;
}

static void remember(struct statement *statement, const struct name *name) {
    if (name->text[0] && !is_board_name(statement, name->text, strlen(name->text)))
        statement->boards[statement->board_names++ % MOST_NAMES] = *name;
}

static void append_size(struct sizes *sizes, int32_t size) {
    if (sizes->count < MOST_SIZES)
        sizes->values[sizes->count] = size;
    sizes->count++;
}

/* Rust and C++ templates give the innermost size first. */
static void prepend_size(struct sizes *sizes, int32_t size) {
    memmove(sizes->values + 1, sizes->values, (MOST_SIZES - 1) * sizeof *sizes->values);
    sizes->values[0] = size;
    sizes->count++;
}

static void read_sizes(struct statement *statement, const struct reading *reading) {
    const struct token *token = &reading->token, *previous = &reading->previous;
    struct sizes *sizes = &statement->sizes, *subscript = &statement->subscript;
    const bool closes_square = token_is(token, TOKEN_CLOSE, '[');
    const bool closes_angle = token_is_signs(token) && reading->tokens.word[0] == '>';
    if (previous->kind == TOKEN_NUMBER &&
        (closes_square ? previous->semicolon : closes_angle && previous->separators > 0)) {
        prepend_size(sizes, previous->value);
    } else if (closes_square) {
        if (subscript->count == 0)
            append_size(subscript, 0);
        for (size_t index = 0; index < subscript->count && index < MOST_SIZES; index++)
            append_size(sizes, subscript->values[index]);
        sizes->like_subscripts = true;
    } else if (token->kind == TOKEN_CLOSE ||
               (token_is(token, TOKEN_OPEN, '[') && previous->kind != TOKEN_CLOSE)) {
        *sizes = (struct sizes){0};
    }
    if (token->kind == TOKEN_OPEN) {
        subscript->count = 0;
    } else if (token->kind == TOKEN_NUMBER && (previous->kind == TOKEN_OPEN || token->separators)) {
        append_size(subscript, token->value);
    } else if (token->kind == TOKEN_NUMBER || token->kind == TOKEN_WORD) {
        *subscript = (struct sizes){.count = 1}; /* an expression, such as N + 1 */
    }
}

static bool reject_assignment(struct reading *reading, size_t line) {
    return reject_line(reading, line,
                       "a cell is assigned after the board: put its value into the board itself");
}

static void begin_value(struct statement *statement, const struct reading *reading) {
    const struct target *target = &statement->target;
    if (target->subscripts > 0 && (target->is_board || statement->has_nameless_board)) {
        statement->assignment_line = reading->token.line;
        statement->assignment_depth = reading->token.depth;
    }
    /* After a label, what has subscripts is the type. Without a type, they are no sizes. */
    const bool is_type = statement->label.text[0] && target->subscripts > 0;
    const bool has_sizes = !statement->sizes.like_subscripts || statement->words >= 2;
    statement->has_value = true;
    statement->value_depth = reading->token.depth;
    statement->value_names[0] = statement->label;
    statement->value_names[1] = is_type ? (struct name){0} : target->name;
    statement->value_sizes = has_sizes ? statement->sizes : (struct sizes){0};
    statement->sizes = (struct sizes){0};
}

static bool read_word(struct statement *statement, struct reading *reading) {
    const char *word = reading->tokens.word;
    struct target *target = &statement->target;
    const bool after_subscript = reading->previous.kind == TOKEN_CLOSE && target->subscripts > 0;
    if (after_subscript && target->is_board && (!strcmp(word, "++") || !strcmp(word, "--")))
        return reject_assignment(reading, reading->token.line);
    if (after_subscript && strchr("+-*/^|&", word[0]) && !word[1])
        return true; /* perhaps of += */
    if (!strcmp(word, "=") || !strcmp(word, ":="))
        begin_value(statement, reading);
    if (!strcmp(word, ":"))
        statement->label = target->name;
    if (token_is_signs(&reading->token)) {
        *target = (struct target){0};
        return true;
    }
    /* After `row = board[0]`, either name reaches the cells. */
    if (token_is_signs(&reading->previous) && is_board_name(statement, word, strlen(word)))
        remember(statement, &statement->value_names[1]);
    const bool continues = after_subscript && word[0] == '.' && target->is_board;
    *target = (struct target){.name = name_of(word),
                              .depth = reading->token.depth,
                              .is_board = continues || names_board(statement, word)};
    statement->words++;
    return true;
}

/* [3][3]int{...} and new int[3][3]{...} have their sizes with the value. */
static void read_brace(struct statement *statement, const struct reading *reading) {
    if (statement->sizes.count >= 2) {
        statement->has_value = true;
        statement->value_depth = reading->token.depth;
        statement->value_sizes = statement->sizes;
    }
    statement->sizes = (struct sizes){0};
    statement->target.in_subscript = false;
    statement->target.subscripts = 0;
}

/* A statement ends at a separator, and at a line end unless its value is still to come. */
static bool end_statement(struct statement *statement, struct reading *reading) {
    const struct token *token = &reading->token;
    const bool goes_on = token_is_signs(&reading->previous) || token_is(token, TOKEN_OPEN, '{');
    const bool ends = token->kind == TOKEN_END || (reading->new_line && !goes_on) ||
                      (reading->separators > 0 && token->kind != TOKEN_NUMBER);
    const size_t depth = token->depth + (token->kind == TOKEN_CLOSE);
    if (statement->assignment_line &&
        (token->kind == TOKEN_END ||
         ((ends || token->kind == TOKEN_NUMBER) && depth <= statement->assignment_depth)))
        return reject_assignment(reading, statement->assignment_line);
    if (statement->has_value && depth < statement->value_depth + ends) {
        statement->has_value = false;
        memset(statement->value_names, 0, sizeof statement->value_names);
    }
    if (ends && (reading->new_line || !statement->target.in_subscript)) {
        statement->words = 0;
        statement->sizes = (struct sizes){0};
        statement->label.text[0] = '\0';
        statement->target.in_subscript = false;
        statement->target.subscripts = 0;
    }
    return true;
}

bool statement_read(struct statement *statement, struct reading *reading) {
    const struct token *token = &reading->token;
    struct target *target = &statement->target;
    if (!end_statement(statement, reading))
        return false;
    read_sizes(statement, reading);
    if (token_is(token, TOKEN_OPEN, '{')) {
        read_brace(statement, reading);
    } else if (token->kind == TOKEN_OPEN && token->depth == target->depth) {
        target->in_subscript = target->name.text[0] && (token->value == '[' || target->is_board);
    } else if (token->kind == TOKEN_CLOSE && token->depth <= target->depth) {
        target->subscripts += target->in_subscript;
        target->in_subscript = false;
    } else if (token->kind == TOKEN_WORD && !target->in_subscript) {
        return read_word(statement, reading);
    }
    return true;
}

/* The outermost sizes are those of any lists that the board stands in. */
static bool check_sizes(const struct statement *statement, struct reading *reading) {
    const struct sizes *sizes = &statement->value_sizes;
    if (!statement->has_value || sizes->count > MOST_SIZES ||
        (sizes->like_subscripts && reading->token.value != '{'))
        return true;
    for (size_t index = reading->token.depth - statement->value_depth; index < sizes->count;
         index++)
        if (sizes->values[index] > 0 && sizes->values[index] != reading->board.size)
            return reject_line(reading, reading->first_line,
                               "the declared size is %d, but the board's rows have %d values",
                               sizes->values[index], reading->board.size);
    return true;
}

bool statement_take_board(struct statement *statement, struct reading *reading) {
    statement->assignment_line = 0; /* it was of a whole board, as in boards[1] = [[...]] */
    statement->has_nameless_board |= !statement->has_value && !statement->target.name.text[0];
    remember(statement, &statement->value_names[0]);
    remember(statement, &statement->value_names[1]);
    remember(statement, &statement->target.name); /* C++ needs no `=`: board{{...}} */
    statement->target = (struct target){0};
    statement->sizes = (struct sizes){0};
    return check_sizes(statement, reading);
}

#include "bench/harness/store/csv.h"

#include <csv.h>
#include <math.h>
#include <stdlib.h>

#include "bench/harness/support/file.h"

static bool needs_guard(const char *text) {
    return text[0] && strchr("=+-@' \t\r\n", text[0]);
}

void csv_put_text(FILE *stream, const char *text) {
    if (needs_guard(text))
        text = text_format("'%s", text);
    if (strpbrk(text, ",\"\r\n ;\t"))
        csv_fwrite(stream, text, strlen(text));
    else
        fputs(text, stream);
}

void csv_add_text(FILE *stream, const char *text) {
    fputc(',', stream);
    csv_put_text(stream, text);
}

void csv_add_number(FILE *stream, const char *format, double value) {
    fputc(',', stream);
    if (!isnan(value))
        fprintf(stream, format, value);
}

struct loading {
    struct csv_table *table;
    struct csv_row row;
    size_t line, row_line; /* the one that is being read, and the one on which the row began */
    bool row_has_text, at_end;
};

static void end_field(void *data, size_t length, void *context) {
    struct loading *loading = context;
    const char *field = length ? text_format("%.*s", (int)length, (const char *)data) : "";
    PUSH(loading->row.fields, field + (field[0] == '\'' && needs_guard(field + 1)));
    loading->row_has_text |= length > 0;
}

static void end_row(int terminator, void *context) {
    (void)terminator;
    struct loading *loading = context;
    struct csv_table *table = loading->table;
    loading->row.line = loading->line;
    if (loading->row_has_text && !table->header.fields.count)
        table->header = loading->row;
    else if (loading->row_has_text)
        PUSH(table->rows, loading->row);
    loading->row = (struct csv_row){0};
    loading->row_has_text = false;
    loading->row_line = loading->line + 1;
}

/* Feeds libcsv a line at a time, because it does not count lines. */
static bool parse(const char *text, struct loading *loading) {
    struct csv_parser parser;
    bool ok = csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL) == 0;
    while (ok && *text) {
        size_t length = strcspn(text, "\r\n");
        length += text_starts_with(text + length, "\r\n") ? 2 : text[length] != '\0';
        loading->line++;
        ok = csv_parse(&parser, text, length, end_field, end_row, loading) == length;
        text += length;
    }
    loading->at_end = ok;
    ok = ok && csv_fini(&parser, end_field, end_row, loading) == 0;
    csv_free(&parser);
    return ok;
}

static bool reject(const char *path, size_t line, const char *cause, struct error *error) {
    return failure(error, ERROR_INPUT, "%s, line %zu: %s", path, line, cause);
}

bool csv_load(const char *path, struct csv_table *table, struct error *error) {
    struct file_text text;
    if (!file_read(path, &text, error))
        return false;
    const char *body = file_text_body(&text);
    if (!body)
        return reject(path, 1, FILE_NOT_UTF8, error);
    *table = (struct csv_table){.path = path};
    struct loading loading = {.table = table};
    const bool parsed = parse(body, &loading);
    if (*body && !strchr("\r\n", body[strlen(body) - 1]) && loading.at_end)
        table->unended_line = loading.line;
    if (!parsed && !(table->unended_line && loading.row_line == loading.line))
        return reject(path, loading.line,
                      "a quote is misplaced or left open, or commas do not separate the fields",
                      error);
    if (table->header.fields.count < 2)
        return reject(path, table->header.line ? table->header.line : 1,
                      "expected a header of column names separated by commas", error);
    const struct csv_row *last =
        table->rows.count ? &table->rows.items[table->rows.count - 1] : NULL;
    if (last && last->line == table->unended_line &&
        last->fields.count < table->header.fields.count)
        table->rows.count--;
    FOR_EACH (row, table->rows)
        if (row->fields.count != table->header.fields.count)
            return reject(path, row->line,
                          text_format("%zu fields, but the header has %zu", row->fields.count,
                                      table->header.fields.count),
                          error);
    return true;
}

static void reject_at(struct csv_cursor *cursor, const struct csv_row *row, const char *cause) {
    if (cursor->ok)
        cursor->ok = reject(cursor->table->path, row->line, cause, cursor->error);
}

void csv_reject(struct csv_cursor *cursor, const char *cause) {
    reject_at(cursor, cursor->row, cause);
}

const char *csv_text(struct csv_cursor *cursor, const char *column) {
    const struct csv_row *header = &cursor->table->header;
    const char *text = "";
    size_t matches = 0;
    for (size_t index = 0; index < header->fields.count; index++) {
        if (strcasecmp(header->fields.items[index], column) == 0) {
            text = cursor->row->fields.items[index];
            matches++;
        }
    }
    if (matches != 1)
        reject_at(cursor, header,
                  text_format("%s column is named '%s'", matches ? "more than one" : "no", column));
    return text;
}

const char *csv_optional_text(struct csv_cursor *cursor, const char *column) {
    FOR_EACH (name, cursor->table->header.fields)
        if (strcasecmp(*name, column) == 0)
            return csv_text(cursor, column);
    return "";
}

static double number_from(struct csv_cursor *cursor, const char *column, bool is_signed) {
    const char *text = csv_text(cursor, column);
    char *end = NULL;
    const double value = strtod(text, &end);
    if (end != text && *end == '\0' && isfinite(value) && (is_signed || value >= 0))
        return value;
    csv_reject(cursor, text_format("%s is '%s', not a plain number%s", column, text,
                                   is_signed ? "" : " of 0 or more"));
    return 0;
}

double csv_number(struct csv_cursor *cursor, const char *column) {
    return number_from(cursor, column, false);
}

double csv_signed_number(struct csv_cursor *cursor, const char *column) {
    return number_from(cursor, column, true);
}

uint64_t csv_whole_number(struct csv_cursor *cursor, const char *column) {
    const double value = csv_number(cursor, column);
    if (value == floor(value) && value < 0x1p53)
        return (uint64_t)value;
    csv_reject(cursor, text_format("%s is %g, not a whole number", column, value));
    return 0;
}

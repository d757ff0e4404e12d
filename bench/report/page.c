#include "bench/report/page.h"

#include <string.h>

#include "bench/report/words.h"
#include "bench/support/arena.h"

enum { TERMINAL_WIDTH = 100 };

/* Every paragraph starts with the report's own words, so what is markup only at the start of a line
 * needs no escape. Spaces at either end would keep bold from taking effect. */
static void put_markdown(FILE *stream, const char *text, bool bold) {
    text = words_printable(text);
    text += strspn(text, " ");
    size_t length = strlen(text);
    while (length > 0 && text[length - 1] == ' ')
        length--;
    const char *mark = bold && length ? "**" : "";
    fputs(mark, stream);
    for (size_t i = 0; i < length; i++) {
        if (strchr("\\`*_[]<>|&~#$@", text[i]))
            fputc('\\', stream);
        fputc(text[i], stream);
    }
    fputs(mark, stream);
}

static void put_wrapped(FILE *stream, const char *text, size_t indent) {
    size_t column = indent;
    char *rest = text_format("%s", words_printable(text));
    for (const char *word; (word = strsep(&rest, " "));) {
        if (column > indent && column + 1 + words_width(word) > TERMINAL_WIDTH) {
            fprintf(stream, "\n%*s", (int)indent, "");
            column = indent;
        } else if (column > indent) {
            fputc(' ', stream);
            column++;
        }
        fputs(word, stream);
        column += words_width(word);
    }
}

static void put_statement(const struct page *page, struct statement statement, const char *bullet) {
    fputs(bullet, page->stream);
    if (page->markdown) {
        put_markdown(page->stream, statement.lead, true);
        fputs(*statement.lead && *statement.detail ? " " : "", page->stream);
        put_markdown(page->stream, statement.detail, false);
    } else {
        put_wrapped(page->stream, words_join(statement.lead, " ", statement.detail),
                    strlen(bullet));
    }
    fputc('\n', page->stream);
}

void page_heading(const struct page *page, int level, const char *text) {
    if (page->markdown)
        fprintf(page->stream, "%.*s ", level, "######");
    page_text(page, text);
}

void page_paragraph(const struct page *page, struct statement statement) {
    if (!*statement.lead && !*statement.detail)
        return;
    put_statement(page, statement, "");
    fputc('\n', page->stream);
}

void page_text(const struct page *page, const char *text) {
    page_paragraph(page, (struct statement){"", text});
}

void page_list(const struct page *page, const struct statement *items, size_t count) {
    for (size_t i = 0; i < count; i++)
        put_statement(page, items[i], "- ");
    fputs(count ? "\n" : "", page->stream);
}

void page_image(const struct page *page, const char *file, const char *description) {
    fputs("![", page->stream);
    put_markdown(page->stream, description, false);
    fprintf(page->stream, "](%s)\n\n", file);
}

static const char *cell_text(const struct table_row *row, size_t column) {
    return row->cells[column] ? words_printable(row->cells[column]) : "";
}

/* A column that is left out has no width. */
static void measure(const struct table *table, size_t widths[TABLE_MOST_COLUMNS]) {
    for (size_t column = 0; table->alignment[column]; column++)
        for (size_t row = table->count; row-- > 0;) {
            const size_t width = words_width(cell_text(&table->items[row], column));
            if (width > widths[column] && (row > 0 || widths[column] > 0))
                widths[column] = width;
        }
}

static void put_markdown_row(FILE *stream, const struct table_row *row, const size_t *widths) {
    for (size_t column = 0; column < TABLE_MOST_COLUMNS; column++)
        if (widths[column]) {
            fputs("| ", stream);
            put_markdown(stream, cell_text(row, column), row->highlighted);
            fputc(' ', stream);
        }
    fputs("|\n", stream);
}

static void put_terminal_row(FILE *stream, const struct table_row *row, const size_t *widths,
                             const char *alignment) {
    fputc(row->highlighted ? '>' : ' ', stream);
    size_t gap = 1; /* is put off until text follows, so that no line ends in spaces */
    for (size_t column = 0; alignment[column]; column++) {
        if (!widths[column])
            continue;
        const char *text = cell_text(row, column);
        const size_t padding = widths[column] - words_width(text);
        gap += alignment[column] == 'r' ? padding : 0;
        if (*text) {
            fprintf(stream, "%*s%s", (int)gap, "", text);
            gap = 0;
        }
        gap += 2 + (alignment[column] == 'r' ? 0 : padding);
    }
    fputc('\n', stream);
}

void page_table(const struct page *page, const struct table *table) {
    if (table->count < 2)
        return;
    size_t widths[TABLE_MOST_COLUMNS] = {0};
    measure(table, widths);
    struct table_row rule = {0};
    for (size_t column = 0; table->alignment[column]; column++)
        rule.cells[column] = table->alignment[column] == 'r' ? "--:" : "---";
    for (size_t row = 0; row < table->count; row++) {
        if (!page->markdown) {
            put_terminal_row(page->stream, &table->items[row], widths, table->alignment);
            continue;
        }
        put_markdown_row(page->stream, &table->items[row], widths);
        if (row == 0)
            put_markdown_row(page->stream, &rule, widths);
    }
    fputc('\n', page->stream);
}

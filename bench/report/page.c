#include "bench/report/page.h"

#include "bench/report/terminal.h"
#include "bench/report/words.h"

/* Spaces at either end would keep bold from taking effect. */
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

static void put_statement(const struct page *page, struct statement statement, const char *bullet) {
    if (!page->markdown) {
        terminal_put_text(page->stream, bullet, words_join(statement.lead, " ", statement.detail));
        return;
    }
    fputs(bullet, page->stream);
    /* A user's words may start a line, where more is markup. An entity never is. */
    const char *after_digits = statement.detail + strspn(statement.detail, "0123456789");
    if (!*statement.lead && *after_digits && strchr("-+=.)", *after_digits))
        fprintf(page->stream, "&#%d;", *statement.detail++);
    put_markdown(page->stream, statement.lead, true);
    fputs(*statement.lead && *statement.detail ? " " : "", page->stream);
    put_markdown(page->stream, statement.detail, false);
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

void page_list(const struct page *page, struct statements list) {
    FOR_EACH (item, list)
        if (item->detail)
            put_statement(page, *item, "- ");
    fputs(list.count ? "\n" : "", page->stream);
}

void page_image(const struct page *page, const struct names *files, const char *description) {
    if (files->count == 0)
        return;
    fputs("![", page->stream);
    put_markdown(page->stream, description, false);
    fprintf(page->stream, "](%s)\n\n", files->items[0]);
    for (size_t index = 1; index < files->count; index++)
        fprintf(page->stream, "[%s](%s)%s", files->items[index], files->items[index],
                index + 1 < files->count ? " · " : "\n\n");
}

void page_code(const struct page *page, struct statement caption, const struct names *lines) {
    put_statement(page, caption, "> ");
    fputs("> ```c\n", page->stream);
    FOR_EACH (line, *lines)
        fprintf(page->stream, "> %s\n", *line);
    fputs("> ```\n\n", page->stream);
}

static void put_markdown_row(FILE *stream, const struct table_row *row, const size_t *widths) {
    for (size_t column = 0; column < TABLE_MOST_COLUMNS; column++)
        if (widths[column]) {
            fputs("| ", stream);
            put_markdown(stream, table_cell(row, column), row->highlighted);
            fputc(' ', stream);
        }
    fputs("|\n", stream);
}

void page_table(const struct page *page, const struct table *table) {
    if (table->count < 2)
        return;
    size_t widths[TABLE_MOST_COLUMNS] = {0};
    table_measure(table, widths);
    struct table_row rule = {0};
    for (size_t column = 0; table->alignment[column]; column++)
        rule.cells[column] = table->alignment[column] == 'r' ? "--:" : "---";
    for (size_t row = 0; page->markdown && row < table->count; row++) {
        put_markdown_row(page->stream, &table->items[row], widths);
        if (row == 0)
            put_markdown_row(page->stream, &rule, widths);
    }
    if (!page->markdown)
        terminal_put_table(page->stream, table, widths);
    fputc('\n', page->stream);
}

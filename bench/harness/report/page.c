#include "bench/harness/report/page.h"

#include <stdarg.h>

#include "bench/harness/report/words.h"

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
    /* At the start of a line, "1." or "-" would begin a list. An HTML entity prevents that. */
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

void page_heading_of_table(const struct page *page, size_t rows, const char *text) {
    enum { MOST_OPEN_ROWS = 20 };
    page_heading(page, rows > MOST_OPEN_ROWS ? HEADING_FOLD : 3, text);
}

void page_paragraph(const struct page *page, struct statement statement) {
    if (!*statement.lead && !*statement.detail)
        return;
    put_statement(page, statement, "");
    fputc('\n', page->stream);
}

void page_line(const struct page *page, struct statement statement) {
    if (page->markdown)
        page_paragraph(page, statement);
    else
        fprintf(page->stream, "%s\n",
                words_printable(words_join(statement.lead, " ", statement.detail)));
}

void page_text(const struct page *page, const char *text) {
    page_paragraph(page, (struct statement){"", text});
}

void page_format(const struct page *page, const char *format, ...) {
    struct text_stream text;
    va_list arguments;
    va_start(arguments, format);
    vfprintf(text_open(&text), format, arguments);
    va_end(arguments);
    page_text(page, text_close(&text));
}

void statements_add(struct statements *list, const char *lead, const char *detail) {
    PUSH(*list, (struct statement){lead, detail});
}

void page_list(const struct page *page, struct statements list) {
    FOR_EACH (item, list)
        if (item->detail)
            put_statement(page, *item, "- ");
    fputs(list.count ? "\n" : "", page->stream);
}

void page_image(const struct page *page, struct names files, const char *description) {
    if (files.count == 0)
        return;
    fputs("![", page->stream);
    put_markdown(page->stream, description, false);
    fprintf(page->stream, "](%s)\n\n", files.items[0]);
    for (size_t index = 1; index < files.count; index++)
        fprintf(page->stream, "[%s](%s)%s", files.items[index], files.items[index],
                index + 1 < files.count ? " · " : "\n\n");
}

void page_code(const struct page *page, struct statement caption, const struct names *lines) {
    put_statement(page, caption, "> ");
    fputs("> ```c\n", page->stream);
    FOR_EACH (line, *lines)
        fprintf(page->stream, "> %s\n", *line);
    fputs("> ```\n\n", page->stream);
}

const char *table_alignment(size_t texts, size_t numbers) {
    char *alignment = arena_allocate(texts + numbers + 1, 1);
    memset(alignment, 'r', texts + numbers);
    return memset(alignment, 'l', texts);
}

/* A copy with printable cells, and without the columns that are empty below the header. */
static struct table tidied(const struct table *table) {
    char *alignment = arena_allocate(TABLE_MOST_COLUMNS + 1, 1);
    struct table tidy = {.alignment = alignment, .prose = table->prose};
    FOR_EACH (row, *table)
        PUSH(tidy, *row);
    for (size_t column = 0, kept = 0; table->alignment[column]; column++) {
        bool filled = false;
        FOR_EACH_MUTABLE (row, tidy) {
            row->cells[kept] = words_printable(words_or(row->cells[column], ""));
            filled |= row != tidy.items && words_width(row->cells[kept]) > 0;
        }
        tidy.groups[kept] = table->groups[column] ? words_printable(table->groups[column]) : NULL;
        if (filled)
            alignment[kept++] = table->alignment[column];
    }
    return tidy;
}

struct table table_without_groups(const struct table *table) {
    struct table flat = {.alignment = table->alignment, .prose = table->prose};
    FOR_EACH (row, *table)
        PUSH(flat, *row);
    for (size_t column = 0; flat.count && table->alignment[column]; column++)
        flat.items->cells[column] =
            words_join(words_or(table->groups[column], ""), " ", flat.items->cells[column]);
    return flat;
}

static void put_markdown_table(FILE *stream, const struct table *table) {
    FOR_EACH (row, *table) {
        for (size_t column = 0; table->alignment[column]; column++) {
            fputs("| ", stream);
            put_markdown(
                stream,
                words_join(row->cells[column], " ", column ? "" : words_or(row->continuation, "")),
                row->highlighted);
            fputc(' ', stream);
        }
        fputs("|\n", stream);
        for (const char *side = table->alignment; row == table->items && *side; side++)
            fprintf(stream, "| %s %s", *side == 'r' ? "--:" : "---", side[1] ? "" : "|\n");
    }
}

void page_table(const struct page *page, const struct table *table) {
    if (table->count < 2)
        return;
    const struct table tidy = tidied(table), flat = table_without_groups(&tidy);
    if (page->markdown)
        put_markdown_table(page->stream, &flat);
    else
        terminal_put_table(page->stream, &tidy);
    fputc('\n', page->stream);
}

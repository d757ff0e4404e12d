/* Headings, sentences and tables, written as Markdown or for a terminal. Callers pass plain text
 * only, so a user's name can never be taken for markup. */
#ifndef BENCH_HARNESS_REPORT_PAGE_H
#define BENCH_HARNESS_REPORT_PAGE_H

#include "bench/harness/support/names.h"
#include "common/error.h"

#define REPORT_TITLE "snakebench report"

struct page {
    FILE *stream;
    bool markdown;
};

/* In HTML, a heading of this level is a fold, up to the next heading. It is for source listings and
 * long tables alone. */
enum { HEADING_FOLD = 4 };
void page_heading(const struct page *page, int level, const char *text);

/* Writes a heading of level 3, or a fold if the table below it has many rows. */
void page_heading_of_table(const struct page *page, size_t rows, const char *text);

/* `lead` is the point in a few words, set in bold. If both parts are "", nothing is written. */
struct statement {
    const char *lead, *detail;
};
void page_paragraph(const struct page *page, struct statement statement);
/* The same, but a terminal gets it as one line, so that a log can be searched for it. */
void page_line(const struct page *page, struct statement statement);
void page_text(const struct page *page, const char *text);
__attribute__((format(printf, 2, 3))) void page_format(const struct page *page, const char *format,
                                                       ...);

struct statements {
    VECTOR_OF(struct statement);
};

void statements_add(struct statements *list, const char *lead, const char *detail);

/* Leaves out an item whose detail is NULL. */
void page_list(const struct page *page, struct statements list);

enum { TABLE_MOST_COLUMNS = 20 };

struct table_row {
    const char *cells[TABLE_MOST_COLUMNS]; /* NULL is empty */
    bool highlighted;
    const char *continuation; /* of its first cell; a terminal gives it a line of its own */
};

struct table {
    const char *alignment;       /* for each column: 'l', 'r', or 'c' for code, which is left too */
    VECTOR_OF(struct table_row); /* the first is the header */
    bool prose;                  /* wrap at 80 columns even if the output is a pipe */
    const char *groups[TABLE_MOST_COLUMNS]; /* titles that neighbouring columns share, or NULL */
};

#define TABLE_ADD(table, ...) PUSH(table, (struct table_row){__VA_ARGS__})

/* Returns the alignment for `texts` columns of text followed by `numbers` columns of numbers. */
const char *table_alignment(size_t texts, size_t numbers);

/* Leaves out the columns that are empty below the header. */
void page_table(const struct page *page, const struct table *table);

/* These two are for Markdown only. */

/* `files` are one figure in each of its formats, the SVG first. Their names need no escaping.
 * Without any, nothing is written. */
void page_image(const struct page *page, struct names files, const char *description);

/* A box with a caption above lines of C. Boxes that follow each other stand side by side. */
void page_code(const struct page *page, struct statement caption, const struct names *lines);

/* In html.c: Markdown as one page, with the style sheet and the figures of `folder` inside it. */
bool html_from_markdown(const char *markdown, const char *folder, const char **html,
                        struct error *error);

/* In terminal.c: text and tables that fit the terminal of the standard output. */

/* Wraps the text behind the bullet, and ends the line. */
void terminal_put_text(FILE *stream, const char *bullet, const char *text);

/* Every cell must be printable, and not NULL. */
void terminal_put_table(FILE *stream, const struct table *table);

/* The text, broken at spaces into lines of at most this width. */
struct names terminal_lines(const char *text, size_t width);

/* A copy in which each column's heading holds the title of its group. */
struct table table_without_groups(const struct table *table);

#endif

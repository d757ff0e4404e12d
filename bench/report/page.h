/* Headings, sentences and tables, written as Markdown or for a terminal. Callers pass plain text
 * only, so a user's name can never be taken for markup. */
#ifndef BENCH_REPORT_PAGE_H
#define BENCH_REPORT_PAGE_H

#include <stdbool.h>
#include <stdio.h>

#include "bench/support/arena.h"

#define REPORT_TITLE "snakebench report"

struct page {
    FILE *stream;
    bool markdown;
};

void page_heading(const struct page *page, int level, const char *text);

/* `lead` is the point in a few words, set in bold. Either may be "", and if both are, so is the
 * output. */
struct statement {
    const char *lead, *detail;
};
void page_paragraph(const struct page *page, struct statement statement);
void page_text(const struct page *page, const char *text);

struct statements {
    VECTOR_OF(struct statement);
};
void page_list(const struct page *page, const struct statement *items, size_t count);

/* Markdown only. `file` needs no escaping. */
void page_image(const struct page *page, const char *file, const char *description);

enum { TABLE_MOST_COLUMNS = 16 };

struct table_row {
    const char *cells[TABLE_MOST_COLUMNS]; /* NULL is empty */
    bool highlighted;
};

struct table {
    const char *alignment;       /* 'l' or 'r' for each column */
    VECTOR_OF(struct table_row); /* the first is the header */
};

#define TABLE_ADD(table, ...) PUSH(table, (struct table_row){__VA_ARGS__})

/* Leaves out the columns that are empty below the header. */
void page_table(const struct page *page, const struct table *table);

#endif

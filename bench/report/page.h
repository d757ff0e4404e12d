/* Headings, sentences and tables, written as Markdown or for a terminal. Callers pass plain text
 * only, so a user's name can never be taken for markup. */
#ifndef BENCH_REPORT_PAGE_H
#define BENCH_REPORT_PAGE_H

#include <stdbool.h>
#include <stdio.h>

#include "bench/report/text_table.h"

#define REPORT_TITLE "snakebench report"
#define ANSWER_TITLE "Which choice matters?"

struct page {
    FILE *stream;
    bool markdown;
};

/* In HTML, a heading of level 3 is a fold, so it should say what it holds. */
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

/* Leaves out an item whose detail is NULL. */
void page_list(const struct page *page, struct statements list);

/* These two are for Markdown only. */

/* `files` are one figure in each of its formats, the SVG first. Their names need no escaping.
 * Without any, nothing is written. */
void page_image(const struct page *page, const struct names *files, const char *description);

/* A box with a caption above lines of C. Boxes that follow each other stand side by side. */
void page_code(const struct page *page, struct statement caption, const struct names *lines);

/* Leaves out the columns that are empty below the header. */
void page_table(const struct page *page, const struct table *table);

#endif

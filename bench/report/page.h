/* Headings, sentences and tables, written as Markdown or for a terminal. Callers pass plain text
 * only, so a user's name can never be taken for markup. */
#ifndef BENCH_REPORT_PAGE_H
#define BENCH_REPORT_PAGE_H

#include <stdbool.h>
#include <stdio.h>

#include "bench/report/text_table.h"

#define REPORT_TITLE "snakebench report"
#define CONTENTS_TITLE "Contents"

struct heading {
    int level;
    const char *text;
};

struct headings {
    VECTOR_OF(struct heading);
};

struct page {
    FILE *stream;
    bool markdown;
    struct headings *headings; /* optional: collects those that are written */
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

/* Leaves out an item whose detail is NULL. */
void page_list(const struct page *page, struct statements list);

/* These three are for Markdown only. */

/* `files` are one figure in each of its formats, the SVG first. Their names need no escaping.
 * Without any, nothing is written. */
void page_image(const struct page *page, const struct names *files, const char *description);

/* A box with a caption above lines of C. Boxes that follow each other stand side by side. */
void page_code(const struct page *page, struct statement caption, const struct names *lines);

/* Links to the headings: an item for each of level 2, with those of level 3 behind it. */
void page_contents(const struct page *page, const struct headings *headings);

/* What a link calls a heading, as on GitHub. It is added to the anchors of those before it. */
const char *page_anchor(const char *heading, struct names *taken);

/* Leaves out the columns that are empty below the header. */
void page_table(const struct page *page, const struct table *table);

#endif

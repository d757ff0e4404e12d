/* A table of text, before it is laid out as Markdown or for a terminal. */
#ifndef BENCH_REPORT_TEXT_TABLE_H
#define BENCH_REPORT_TEXT_TABLE_H

#include "bench/support/names.h"

enum { TABLE_MOST_COLUMNS = 16 };

struct table_row {
    const char *cells[TABLE_MOST_COLUMNS]; /* NULL is empty */
    bool highlighted;
    bool continues; /* the row above, in a terminal */
};

struct table {
    const char *alignment;       /* for each column: 'l', 'r', or 'c' for code, which is left too */
    VECTOR_OF(struct table_row); /* the first is the header */
    bool prose;                  /* its cells are sentences, which wrap even in a pipe */
};

#define TABLE_ADD(table, ...) PUSH(table, (struct table_row){__VA_ARGS__})

/* So many columns of text, and then so many of numbers. */
const char *table_alignment(size_t texts, size_t numbers);

/* Printable, and never NULL. */
const char *table_cell(const struct table_row *row, size_t column);

/* Of each column's widest cell; 0 for a column that is empty below the header. */
void table_measure(const struct table *table, size_t widths[TABLE_MOST_COLUMNS]);

#endif

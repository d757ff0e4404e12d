/* The one table of comparisons. Its callers choose the columns, and name the rows. */
#ifndef BENCH_REPORT_COMPARISON_TABLE_H
#define BENCH_REPORT_COMPARISON_TABLE_H

#include "bench/analysis/comparison.h"
#include "bench/report/text_table.h"

enum comparison_field {
    FIELD_NAME,
    FIELD_DETAIL,
    FIELD_FIRST_TIME,
    FIELD_SECOND_TIME,
    FIELD_TIMED_PARTS,
    FIELD_SPEEDUP,
    FIELD_INTERVAL,
    FIELD_CHANGE, /* these four are of the time, in percent */
    FIELD_CHANGE_INTERVAL,
    FIELD_RAW_CHANGE,
    FIELD_WORST_CHANGE,
    FIELD_VERDICT,
    FIELD_SIDE, /* these two show the row's next comparison, with its interval */
    FIELD_MARKED_SIDE,
};

struct comparison_column {
    enum comparison_field field;
    const char *heading;
};

struct comparison_table {
    struct comparison_column
        columns[TABLE_MOST_COLUMNS + 1]; /* ends with one that has no heading */
    struct table text;                   /* for page_table */
};

struct comparison_row {
    const struct comparison *comparison; /* or one for each side */
    const char *name, *detail;
    const char *verdict; /* NULL for its own, or the reason why it has none */
    bool highlighted;
};

void comparison_table_add(struct comparison_table *table, struct comparison_row row);

#endif

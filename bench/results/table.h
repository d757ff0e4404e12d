/* A table's rows as CSV, by its schema. */
#ifndef BENCH_RESULTS_TABLE_H
#define BENCH_RESULTS_TABLE_H

#include "bench/results/schema.h"

/* The rows as lines of CSV, behind the header if that is asked for. */
const char *table_text(const struct plan *plan, enum table_id table, const struct rows *rows,
                       bool with_header);

/* Gives the rows sorted, with no key twice. A last line that has no line end and is not a whole row
 * was torn by a crash, and is left out. Whatever else cannot be read surely is ERROR_INPUT. */
bool table_load(const char *path, const struct plan *plan, enum table_id table, struct rows *rows,
                struct error *error);

void rows_sort(struct rows *rows);

/* In sorted rows. NULL if there is none. */
const struct row *rows_find(const struct rows *rows, struct row_key key);

#endif

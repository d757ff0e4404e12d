/* RFC 4180 CSV through libcsv. */
#ifndef BENCH_HARNESS_STORE_CSV_H
#define BENCH_HARNESS_STORE_CSV_H

#include <stdint.h>
#include <stdio.h>

#include "bench/harness/support/names.h"
#include "common/error.h"

/* Writes one field of text, quoted if need be; the caller writes commas and line ends. Text that
 * starts with = + - @ ' or white space gets a ' in front, so that no spreadsheet takes it for a
 * formula. Reading takes the ' off again. */
void csv_put_text(FILE *stream, const char *text);

/* These write a comma and then a field. NAN is written as an empty field. */
void csv_add_text(FILE *stream, const char *text);
void csv_add_number(FILE *stream, const char *format, double value);

struct csv_row {
    size_t line;
    struct names fields;
};

struct csv_table {
    const char *path;
    struct csv_row header;
    VECTOR(struct csv_row) rows; /* each as wide as the header; empty rows are left out */
    size_t unended_line;         /* the last line if it lacks a newline, as after a crash; else 0 */
};

/* Drops a last line without a newline if it also lacks a field or a closing quote. */
bool csv_load(const char *path, struct csv_table *table, struct error *error);

/* A reader of one row's fields by column name. After the first fault, which it puts in `error` with
 * the file and line, `ok` is false and the results are placeholders. */
struct csv_cursor {
    const struct csv_table *table;
    const struct csv_row *row;
    struct error *error;
    bool ok;
};

const char *csv_text(struct csv_cursor *cursor, const char *column);
const char *csv_optional_text(struct csv_cursor *cursor, const char *column); /* "" without it */
double csv_number(struct csv_cursor *cursor, const char *column); /* finite, and not negative */
double csv_signed_number(struct csv_cursor *cursor, const char *column);
uint64_t csv_whole_number(struct csv_cursor *cursor, const char *column);
void csv_reject(struct csv_cursor *cursor, const char *cause);

#endif

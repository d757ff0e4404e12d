/* Text and tables that fit the terminal of the standard output. */
#ifndef BENCH_REPORT_TERMINAL_H
#define BENCH_REPORT_TERMINAL_H

#include "bench/report/text_table.h"

/* Wraps the text behind the bullet, and ends the line. */
void terminal_put_text(FILE *stream, const char *bullet, const char *text);

/* `widths` are from table_measure. */
void terminal_put_table(FILE *stream, const struct table *table,
                        const size_t widths[TABLE_MOST_COLUMNS]);

/* The text, broken at spaces into lines of at most this width. */
struct names terminal_lines(const char *text, size_t width);

/* 0 if there is no terminal. */
size_t terminal_rows(void);

size_t terminal_line_count(const char *text);
char *terminal_without_blanks(char *text); /* takes its blank lines out */

#endif

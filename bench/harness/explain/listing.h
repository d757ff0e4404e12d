/* Prints traces in a terminal. */
#ifndef BENCH_HARNESS_EXPLAIN_LISTING_H
#define BENCH_HARNESS_EXPLAIN_LISTING_H

#include "bench/harness/explain/trace.h"
#include "bench/harness/report/page.h"

/* Prints the lines that cost most. */
void listing_put_one(const struct page *page, const struct trace *trace);

/* Prints the largest differences, the lines that only one side runs, and the shared lines whose
 * costs differ. */
void listing_put_two(const struct page *page, const struct trace traces[2]);

/* Prints the hot loop, as objdump disassembles it. It is defined in assembly.c. */
bool assembly_put(const struct page *page, const struct trace *trace, struct error *error);

#endif

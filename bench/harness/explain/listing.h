/* Traces, for a terminal. */
#ifndef BENCH_HARNESS_EXPLAIN_LISTING_H
#define BENCH_HARNESS_EXPLAIN_LISTING_H

#include "bench/harness/explain/trace.h"
#include "bench/harness/report/page.h"

/* The hottest lines. */
void listing_put_one(const struct page *page, const struct trace *trace);

/* The largest differences; the lines that only one of the two runs; and then those that cost one of
 * them more. */
void listing_put_two(const struct page *page, const struct trace traces[2]);

/* Prints the hot loop, as objdump disassembles it. It is defined in assembly.c. */
bool assembly_put(const struct page *page, const struct trace *trace, struct error *error);

#endif

/* The hot loop of a trace, as objdump gives it. */
#ifndef BENCH_HARNESS_EXPLAIN_ASSEMBLY_H
#define BENCH_HARNESS_EXPLAIN_ASSEMBLY_H

#include "bench/harness/explain/trace.h"
#include "bench/harness/report/page.h"

bool assembly_put(const struct page *page, const struct trace *trace, struct error *error);

#endif

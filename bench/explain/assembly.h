/* The hot loop of a trace, as objdump gives it. */
#ifndef BENCH_EXPLAIN_ASSEMBLY_H
#define BENCH_EXPLAIN_ASSEMBLY_H

#include "bench/explain/trace.h"
#include "bench/report/page.h"

bool assembly_put(const struct page *page, const struct trace *trace, struct error *error);

#endif

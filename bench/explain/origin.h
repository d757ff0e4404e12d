/* From a place that valgrind names to a line of source, or to a part of a library. */
#ifndef BENCH_EXPLAIN_ORIGIN_H
#define BENCH_EXPLAIN_ORIGIN_H

#include "bench/explain/trace.h"
#include "bench/measure/cachegrind.h"
#include "bench/support/names.h"

struct source {
    const char *path;   /* as valgrind gives it */
    const char *name;   /* for people */
    struct names lines; /* none if it is not the contender's own */
};

/* The files met so far. */
struct origins {
    const struct contender *contender;
    VECTOR_OF(struct source);
};

/* Its counts are 0. The lines of one file have one pointer as their `file`. */
struct line origin_line(struct origins *origins, const struct site *site);

/* Demangled, and without parameters or template arguments. */
const char *origin_function(const char *symbol);

#endif

/* From a place that valgrind names to a line of source, or to a part of a library. */
#ifndef BENCH_EXPLAIN_ORIGIN_H
#define BENCH_EXPLAIN_ORIGIN_H

#include "bench/contender/contender.h"
#include "bench/measure/cachegrind.h"
#include "bench/support/names.h"

/* A line of the contender's own source, or all that it spends in one part of a library. */
struct line {
    const char *file; /* NULL for a library */
    uint32_t number;
    const char *text;
    double counts[COUNT_KINDS];
};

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

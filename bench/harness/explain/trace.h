/* Where a contender's instructions and simulated misses go. Every count is per unit. */
#ifndef BENCH_HARNESS_EXPLAIN_TRACE_H
#define BENCH_HARNESS_EXPLAIN_TRACE_H

#include "bench/harness/contender/contender.h"
#include "bench/harness/contender/shared_buffer.h"
#include "bench/harness/measure/cachegrind.h"

/* A line of the contender's own source, or all that it spends in one part of a library. */
struct line {
    const char *file; /* NULL for a library */
    uint32_t number;
    const char *text;
    double counts[COUNT_KINDS];
};

struct lines {
    VECTOR_OF(struct line);
};

struct instruction {
    uint64_t address; /* within the program */
    const char *function, *file;
    uint32_t line;
    double runs;
};

struct instructions {
    VECTOR_OF(struct instruction);
};

struct trace {
    const struct contender *contender;
    struct lines lines; /* hottest first */
    double totals[COUNT_KINDS];
    struct instructions instructions; /* by address; none unless they were asked for */
};

/* Times one call without the simulation. The buffer must hold at least two inputs. */
bool trace_pace(const struct contender *contender, const struct shared_buffer *buffer,
                double *seconds, struct error *error);

/* The buffer's inputs are of one size, and the first only warms the simulated caches. A wrong
 * answer is a failure. */
bool trace_take(const struct contender *contender, const struct shared_buffer *buffer, double units,
                bool with_instructions, struct trace *trace, struct error *error);

#endif

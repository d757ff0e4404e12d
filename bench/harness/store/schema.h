/* The tables of a run: each is a list of columns, by which its rows are written and read as CSV. */
#ifndef BENCH_HARNESS_STORE_SCHEMA_H
#define BENCH_HARNESS_STORE_SCHEMA_H

#include "bench/harness/model/layout.h"
#include "bench/harness/model/plan.h"

/* The table of a measurement has the same number as its `enum measurement`. */
enum table_id {
    TABLE_TIMINGS = MEASURE_SOLVE,
    TABLE_PROCESS = MEASURE_PROCESS,
    TABLE_COUNTS = MEASURE_COUNTS,
    TABLE_HARDWARE = MEASURE_HARDWARE,
    TABLE_SURVEYS,
    TABLE_MEMORY,
    TABLE_METRICS, /* a row's number is that of its metric, and is not stored */
    TABLE_STOPS,
    TABLE_OTHER_ANSWERS, /* where an earlier revision answers differently from today's code */
    TABLE_KINDS
};

/* Indices into a row's `values`, for each table. */

enum {
    TIMING_SOLVES, /* in one replay */
    TIMING_NS,     /* the best or the mean time, as basis.h decides */
    TIMING_RATE,
    TIMING_LAYOUT_NS, /* the first of LAYOUT_COUNT columns; a round fills one */
    TIMING_PREPARE_NS = TIMING_LAYOUT_NS + LAYOUT_COUNT,
    TIMING_REPLAYS,
    TIMING_BEST_NS, /* with each slice at its best over the replays */
    TIMING_MEAN_NS,
    TIMING_CPU_NS, /* only where a contender starts threads or processes */
    TIMING_PAGE_FAULTS,
    TIMING_WAITS,
    TIMING_SET_UP_NS /* of one process, not of a call */
};

enum { MEMORY_SET_UP_BYTES, MEMORY_ALLOCATIONS };
enum { METRIC_VALUE };
enum { PROCESS_SECONDS };

/* Over the survey's inputs: the greatest peak of heap, and each counter's mean per unit. */
enum count {
    COUNT_PEAK_BYTES,
#define COUNTER(identifier, ...) COUNT_##identifier,
#include "bench/harness/store/counters.def"
#undef COUNTER
    COUNT_KINDS
};

/* The hardware's table has the mean per unit of each `enum event`, over the same inputs. */

enum {
    SURVEY_INPUTS,   /* 0 if too few inputs are solvable, so that nothing is timed */
    SURVEY_STATES,   /* expanded by the plain search, as a mean over those inputs */
    SURVEY_SOLVABLE, /* the share of sampled inputs, before any redrawing */
    SURVEY_SAMPLED,
    SURVEY_ALL_THE_SAME /* 1 if several inputs were drawn and surveyed, and no two differ */
};

enum { ROW_MOST_VALUES = TIMING_SET_UP_NS + 1 };

struct row_key {
    size_t workload, variant, build; /* indices; a survey has the first alone */
    uint32_t number;                 /* the round, or hyperfine's run, from 1; else 0 */
};

struct row {
    struct row_key key;
    double values[ROW_MOST_VALUES]; /* NAN where an optional one is missing */
    const char *text;               /* the tool; or a stop's cause, which completes "NAME ..." */
    size_t line;                    /* in the file that it was read from; else 0 */
};

struct rows {
    VECTOR_OF(struct row);
};

enum column_kind {
    COLUMN_WHOLE,
    COLUMN_TIME,     /* above 0 */
    COLUMN_OPTIONAL, /* a number; the field may be empty, and the column missing */
    COLUMN_SIGNED,   /* the same, and it may be negative */
};

struct column {
    const char *name;
    enum column_kind kind;
    const char *format; /* for printf */
};

/* The columns are the key, the values, the text and the build, in this order. No number comes last,
 * so a line that was cut off inside a number always lacks a field. */
struct schema {
    const char *file;
    bool by_variant;    /* and by build */
    const char *number; /* the column of key.number, or NULL */
    const char *name;   /* the column of a text that is part of the key, or NULL */
    struct column values[ROW_MOST_VALUES + 1]; /* ends with one that has no name */
    const char *text;                          /* the column of the text, or NULL */
};

extern const struct schema schemas[TABLE_KINDS];

/* The rows as lines of CSV, behind the header if that is asked for. */
void table_put(FILE *stream, const struct plan *plan, enum table_id table, const struct rows *rows,
               bool with_header);
const char *table_text(const struct plan *plan, enum table_id table, const struct rows *rows,
                       bool with_header);

/* Loads the rows in sorted order. A broken last line without a newline was cut off by a crash, and
 * is dropped. Any other damage, or a key that occurs twice, is ERROR_INPUT. */
bool table_load(const char *path, const struct plan *plan, enum table_id table, struct rows *rows,
                struct error *error);

void rows_sort(struct rows *rows);

/* Searches sorted rows. Returns NULL if the key is not there. */
const struct row *rows_find(const struct rows *rows, struct row_key key);

struct counter {
    const char *column, *words, *brief, *events;
};

/* The entry for the peak heap has no cachegrind events. */
extern const struct counter counters[COUNT_KINDS];

#endif

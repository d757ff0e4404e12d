/* Jobs are what snakebench asks of a user's problem besides running its variants. A job is sent as
 * an input for the contender named JOBS, so it gets a host's isolation and limits. It writes its
 * result to a descriptor. */
#ifndef BENCH_HARNESS_USER_PROBLEM_ADAPTERS_PROBLEM_JOBS_H
#define BENCH_HARNESS_USER_PROBLEM_ADAPTERS_PROBLEM_JOBS_H

#include <stdbool.h>
#include <stdint.h>

/* No variant has this name. */
#define JOBS ""

/* The first variant again, and a call that does nothing. A variant of the user's that has such a
 * name keeps it, and ours is then called the same in brackets. */
#define CONTROL_NAME "control"
#define EMPTY_CALL_NAME "empty-call"

/* The starts of two messages from a job: its buffers are too large, or `draw` broke a rule. */
#define TOO_LARGE "an input takes"
#define BROKEN_RULE "`draw` must "

enum job_kind {
    JOB_DECLARE, /* writes a struct declaration */
    JOB_DRAW,    /* keeps an input for one of the next two */
    JOB_SIZE_UP, /* writes its struct record alone */
    JOB_ANSWER   /* calls the first variant on it, and writes the whole record */
};

struct job {
    enum job_kind kind;
    int32_t descriptor;
    uint32_t family;
    int64_t size;
    uint64_t seed, most_bytes;
};

enum { MOST_SIZES = 16, MOST_FAMILIES = 16, MOST_VARIANTS = 64, TEXT_SIZE = 1024 };

/* Texts are cut to fit, and one that was left out is "". */
struct declared {
    char name[TEXT_SIZE], description[TEXT_SIZE], choices[TEXT_SIZE];
    bool has_function, has_prepare, runs_here;
};

struct declaration {
    char name[TEXT_SIZE], description[TEXT_SIZE], unit[TEXT_SIZE];
    int64_t sizes[MOST_SIZES], least_size;
    bool has_agree;
    bool too_many_sizes, too_many_families, too_many_variants;
    struct declared families[MOST_FAMILIES], variants[MOST_VARIANTS];
};

enum { RECORD_ALIGNMENT = 64 };

/* An input with the first variant's result. After the record come the input, the output, and the
 * changed input if that variant changed it. Each starts at a multiple of RECORD_ALIGNMENT. */
struct record {
    int64_t size, units, result;
    uint64_t seed, input_bytes, output_bytes, input_changed;
    double seconds; /* that the first variant took, its `prepare` included */
};

_Static_assert(sizeof(struct record) == RECORD_ALIGNMENT, "the input follows it");

static inline uint64_t record_padded(uint64_t bytes) {
    return (bytes + RECORD_ALIGNMENT - 1) / RECORD_ALIGNMENT * RECORD_ALIGNMENT;
}

static inline uint64_t record_output_offset(const struct record *record) {
    return sizeof *record + record_padded(record->input_bytes);
}

static inline uint64_t record_changed_offset(const struct record *record) {
    return record_output_offset(record) + record_padded(record->output_bytes);
}

static inline uint64_t record_length(const struct record *record) {
    return record_changed_offset(record) +
           record->input_changed * record_padded(record->input_bytes);
}

#endif

/* Jobs are what snakebench asks of a user's problem besides running its variants. A job is sent as
 * an input for the contender named JOBS, so it gets a host's isolation and limits. It writes its
 * result to a descriptor. */
#ifndef BENCH_HARNESS_USER_PROBLEM_ADAPTERS_PROBLEM_JOBS_H
#define BENCH_HARNESS_USER_PROBLEM_ADAPTERS_PROBLEM_JOBS_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* No variant has this name. */
#define JOBS ""

/* The first variant again, and a call that does nothing. A variant of the user's that has such a
 * name keeps it, and ours is then called the same in brackets. */
#define CONTROL_NAME "control"
#define EMPTY_CALL_NAME "empty-call"

/* The starts of two messages from a job: its buffers are too large, or `draw` or `load` broke a
 * rule. */
#define TOO_LARGE "an input takes"
#define BROKEN_RULE "The function that makes the input must "

#define FAILED_OWN_CHECK "failed its `check`"

enum job_kind {
    JOB_DECLARE, /* writes a struct declaration */
    JOB_DRAW,    /* keeps an input for one of the last three */
    JOB_LOAD,    /* does the same with the bytes of a file, which lie behind the job */
    JOB_SIZE_UP, /* writes its struct record alone */
    JOB_ANSWER,  /* calls the first variant on it, and writes the whole record */
    JOB_TRIAL    /* does the same, for `verify` */
};

/* All that a common input follows from. */
struct common_key {
    uint64_t family; /* the hash of its name */
    int64_t size;
    uint64_t seed;
};

struct job {
    enum job_kind kind;
    int32_t descriptor, printed; /* for its result, and for what the user's code prints */
    struct common_key key;
    uint64_t seed, most_bytes;
};

/* It tells bytes apart that differ by accident, and takes eight at a time. */
static inline uint64_t hash_bytes(const void *bytes, size_t length) {
    uint64_t hash = length;
    for (size_t at = 0; at < length; at += sizeof hash) {
        uint64_t word = 0;
        if (length - at >= sizeof word)
            memcpy(&word, (const char *)bytes + at, sizeof word);
        else
            memcpy(&word, (const char *)bytes + at, length - at);
        hash = (hash ^ word) * UINT64_C(0x9e3779b97f4a7c15);
        hash ^= hash >> 32;
    }
    return hash;
}

enum { MOST_SIZES = 16, MOST_FAMILIES = 16, MOST_VARIANTS = 64, TEXT_SIZE = 1024 };

/* Texts are cut to fit, and one that was left out is "". */
struct declared {
    char name[TEXT_SIZE], description[TEXT_SIZE], choices[TEXT_SIZE];
    bool has_function, has_prepare, has_check, runs_here;
};

struct declaration {
    char name[TEXT_SIZE], description[TEXT_SIZE], unit[TEXT_SIZE];
    int64_t sizes[MOST_SIZES], least_size;
    bool has_agree, has_load, answers_differ;
    bool too_many_sizes, too_many_families, too_many_variants;
    struct declared families[MOST_FAMILIES], variants[MOST_VARIANTS];
};

enum { RECORD_ALIGNMENT = 64 };

/* An input with the first variant's result. After the record come the input, the output if there is
 * an answer, and the changed input if that variant changed it. Each starts at a multiple of
 * RECORD_ALIGNMENT. */
struct record {
    _Alignas(RECORD_ALIGNMENT) struct common_key key;
    uint64_t common_hash, common_bytes;
    int64_t units, result;
    uint64_t seed, input_bytes, output_bytes;
    bool has_answer, input_changed, is_trial;
    double seconds;        /* that the first variant took, its `prepare` included */
    double set_up_seconds; /* that `draw_common` and the first variant's `set_up` took */
};
_Static_assert(sizeof(struct record) % RECORD_ALIGNMENT == 0, "the input follows it");

static inline uint64_t record_padded(uint64_t bytes) {
    return (bytes + RECORD_ALIGNMENT - 1) / RECORD_ALIGNMENT * RECORD_ALIGNMENT;
}

static inline uint64_t record_output_offset(const struct record *record) {
    return sizeof *record + record_padded(record->input_bytes);
}

static inline uint64_t record_changed_offset(const struct record *record) {
    return record_output_offset(record) + record->has_answer * record_padded(record->output_bytes);
}

static inline uint64_t record_length(const struct record *record) {
    return record_changed_offset(record) +
           record->input_changed * record_padded(record->input_bytes);
}

#endif

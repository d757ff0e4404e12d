/* A problem: families that draw inputs, variants that run on them, and what is right. This is all
 * that planning, checking and measuring know of one. */
#ifndef BENCH_HARNESS_MODEL_PROBLEM_H
#define BENCH_HARNESS_MODEL_PROBLEM_H

#include <stdio.h>

#include "bench/harness/model/input.h"
#include "bench/harness/model/plan.h"
#include "bench/harness/support/numbers.h"

struct contender;
struct shared_buffer;
struct verification;

struct problem_family {
    const char *name, *description;
    double density; /* its usual one; 0 if it takes none */
    int64_t least_size;
    /* For a family that is one file of the user's, and has only that size; else NULL and 0. */
    const char *path, *digest;
    int64_t size;
};

struct problem_families {
    VECTOR_OF(struct problem_family);
};

struct level {
    const char *choice, *name;
};

/* A variant's twin differs from it in one choice alone, and has the first level of that choice. */
struct twin {
    const char *name; /* NULL for none */
    const struct factor *choice;
};

struct problem_variant {
    const char *name, *description;
    enum role role;
    VECTOR(struct level) levels;
    const char *moot_choice; /* a choice that has no effect on it, or NULL */
    struct twin twins[2];
    double heap_per_byte; /* the heap that it is expected to use, per byte of input */
    bool runs_here, is_users;
    /* What `verify` says: "NAME passes on all inputs", and the grounds. NULL gives "is right" and
     * none. */
    const char *passes, *grounds;
    const char *check; /* as in struct plan_variant */
    bool has_own_check;
    bool slow; /* a profile may leave it out of its longest workloads */
};

/* The inputs of one workload. Seeds from `first_seed` on are used repeatedly, for the survey (see
 * problem_methods), the counts and pacing. Timed inputs have seeds far from these. */
struct input_pool {
    const struct problem *problem;
    const struct workload *workload;
    uint64_t first_seed;
    struct inputs listed; /* from a user's file; they replace the drawn ones */
    size_t surveyed;      /* how many are surveyed; 0 if too few can be drawn */
    double call_seconds;  /* of one call of the first variant; 0 if unknown */

    double
        start_seconds; /* that drawing takes however few the inputs, if the survey tells; else 0 */
    /* What timing has found out. */
    double draw_seconds; /* to draw one input */
    bool parallel;       /* a contender starts threads or processes */
};

/* An input that `verify` tries. */
struct trial {
    struct input input;
    const char *kind; /* its family, or its group of trials */
    bool required;    /* it is tried even if the contender is too slow for all trials */
    bool by_name;     /* as in struct workload */
};

/* The calls that one process made in a timing, so that `verify` can repeat them. Index 0 is the
 * warm-up, which may be empty, and index 1 is the timed part. Inputs repeat if they run out. */
struct trial_sequence {
    uint32_t inputs[2], calls[2];
    uint32_t batch, heap_offset; /* as in struct host_request; 0 unless it was a timing */
};

/* Which trials are wanted. An empty list leaves that to the problem. */
struct trial_choice {
    struct names families;
    struct numbers sizes;
    uint64_t seed;
    struct trial_sequence sequence; /* if it has calls, it replaces the usual trials */
};

/* Returns the choice of trials that starts with this input. */
struct trial_choice trial_choice_of(const char *family, const struct input *input);

/* One stage of trials. They are drawn in stages, as they may not all fit in memory together. */
struct trials {
    struct trial_choice choice;
    double deadline; /* by host_clock; after it, only those that are required are drawn */
    VECTOR(struct trial) planned; /* for the problem's own use */
    size_t next, left_out;        /* the next trial to draw; how many were skipped */
    VECTOR_OF(struct trial);
};

struct problem_methods {
    /* Sets the workload's `units` and `bytes`. If it cannot be drawn, that is ERROR_INPUT. */
    bool (*size_up)(const struct problem *problem, struct workload *workload, struct error *error);
    /* Adds an input for each seed from `*seed` on, until there are `count` more. */
    bool (*draw)(const struct input_pool *pool, uint64_t *seed, size_t count,
                 struct shared_buffer *buffer, struct error *error);
    /* Examines the first inputs before any timing. Fills in a row of workloads.csv, and the answers
     * of listed inputs. It sets `surveyed` to 0 if too few inputs can be drawn. */
    bool (*survey)(struct input_pool *pool, double *values, struct error *error);
    /* Adds the contender's next trials, small ones first, or none at the end. The caller frees
     * their bytes. */
    bool (*list_trials)(const struct contender *contender, struct trials *trials,
                        struct error *error);
    /* Shows what a verification found. `quoted` is the line of code at fault, or NULL. */
    bool (*print_counterexample)(FILE *stream, const struct verification *verification,
                                 const char *quoted, struct error *error);

    /* The rest is optional. */
    /* Makes the counterexample smaller, for a few seconds at most. */
    bool (*shrink)(struct verification *verification, struct error *error);
    /* The command that tries a contender on these trials again. */
    const char *(*repeat_command)(const struct contender *contender,
                                  const struct trial_choice *choice);
    /* Without an oracle: sets the error for a first variant that does not repeat its answer. */
    void (*refuse_baseline)(const struct problem *problem, const struct trial *trial,
                            struct error *error);
    /* For whole processes to be timed: the arguments with which snakebench runs a contender on the
     * input in a file and prints its answer, and how that file is written. */
    const char *(*arguments)(const struct contender *contender, const char *file);
    void (*write)(FILE *stream, const struct input *input);
};

struct problem {
    const char *name, *description;
    struct terms terms;
    const struct user_file *file; /* its source, if a run is to keep that; else NULL */
    struct numbers sizes;         /* ascending; none to leave them to the profile */
    struct problem_families families;
    VECTOR(struct problem_variant) variants;
    struct names choices;          /* the names of the choices */
    VECTOR(struct factor) factors; /* each compares two levels of a choice */
    bool has_oracle;               /* right answers come from outside the variants */
    bool is_weighed;               /* each workload gets rows in memory.csv and metrics.csv */
    bool unbatched;                /* a variant's set-up must come right before its call */
    double scratch_per_byte;       /* the memory to find an answer, per byte of input */
    /* If the problem takes solutions: the function to define, and the largest size to handle. */
    const char *function;
    int64_t solution_size_limit;
    const struct problem_methods *methods;
    const void *context; /* for the methods' own use */
};

/* Whether users can name the variant. It must run here, and be neither control nor yardstick. */
bool problem_lists(const struct problem_variant *variant);

/* Finds any variant, or gives NULL. */
const struct problem_variant *problem_variant_named(const struct problem *problem,
                                                    const char *name);

/* On failure these return NULL and list the valid names. The first obeys problem_lists. */
const struct problem_variant *problem_find_variant(const struct problem *problem, const char *name,
                                                   struct error *error);
const struct problem_family *problem_find_family(const struct problem *problem, const char *name,
                                                 struct error *error);

/* Returns the family named FEATURED_FAMILY, or else the problem's first family. */
const struct problem_family *problem_featured_family(const struct problem *problem);

/* Returns a workload that has yet to be sized up. A family that is a file has its own size. */
struct workload problem_workload(const struct problem *problem, const struct problem_family *family,
                                 int64_t size);

/* Returns the variant's level in this choice, or "" if it has none. */
const char *problem_level(const struct problem_variant *variant, const char *choice);

#endif

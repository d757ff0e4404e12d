/* The problems that a command works on. Their variants are compiled together, into one program. */
#ifndef BENCH_HARNESS_MODEL_SUITE_H
#define BENCH_HARNESS_MODEL_SUITE_H

#include "bench/harness/model/problem.h"

struct contenders;
struct program;
struct profile;
struct provenance;
struct report_hooks;
struct request;
struct suite;
struct toolchain;

/* The streams on which passes and failures are printed. */
struct verdict_streams {
    FILE *passes, *failures;
};

/* For a suite that takes users' solutions. */
struct solution_hooks {
    /* Finds, reads, examines and names the request's solutions. A solution that cannot be used is
     * added too, with a status and a complaint. */
    bool (*gather)(const struct request *request, const struct toolchain *toolchain,
                   struct solutions *solutions, struct error *error);
    /* Examines the copies of the solutions that a resumed run has kept. */
    bool (*examine)(const struct suite *suite, struct solutions *solutions,
                    const struct toolchain *toolchain, struct error *error);
    /* Checks each solution in every build, sets its status and prints the verdict. A wrong solution
     * makes this fail, unless `is_class` is set. */
    bool (*judge)(struct plan *plan, bool is_class, struct verdict_streams streams,
                  struct error *error);
    /* Adds a contender for each solution whose status is STATUS_RIGHT. */
    bool (*compile)(const struct solutions *solutions, const struct toolchain *toolchain,
                    struct contenders *contenders, struct error *error);
    /* Whether a file of this name would run in a runtime, and not as machine code. */
    bool (*needs_runtime)(const char *path);
};

/* A variant as one program has it. */
struct variant_code {
    const char *problem, *name;
    const char *digest; /* of all the code that it can reach; NULL if unknown */
};

struct variant_codes {
    VECTOR_OF(struct variant_code);
};

struct suite {
    const char *noun; /* "puzzle" or "problem" */
    VECTOR(struct problem) problems;
    int64_t least_size, greatest_size;
    const struct profile *profiles; /* ends with one that has no name */
    const struct report_hooks *report;
    /* Returns the program that holds the variants, or NULL. A repeated call is quick. */
    const struct program *(*compile)(const struct suite *suite, const struct toolchain *toolchain,
                                     struct error *error);
    /* Adds the variants of a program that `compile` made in a tree. */
    bool (*list_code)(const struct suite *suite, const struct program *program,
                      struct variant_codes *codes, struct error *error);

    /* The rest is optional. */
    const struct solution_hooks *solutions;
    /* Parses a file's text into inputs, and assigns them to the first problem in `candidates` for
     * which they are valid. That list ends with NULL. */
    bool (*read_inputs)(struct input_file *input_file, const struct problem *const *candidates,
                        struct error *error);
    void (*add_provenance)(struct provenance *provenance);
    const char *footnote; /* below what `list` prints */
};

/* On failure, returns NULL and lists the valid names in the error. */
const struct problem *suite_find(const struct suite *suite, const char *name, struct error *error);

/* Checks that the variants and families exist in `only`, or in any problem if `only` is NULL. */
bool suite_check_names(const struct suite *suite, const struct problem *only,
                       const struct names *variants, const struct names *families,
                       struct error *error);

#endif

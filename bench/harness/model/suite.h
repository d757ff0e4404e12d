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

/* Where each kind of verdict goes. */
struct verdict_streams {
    FILE *passes, *failures;
};

/* For a suite that takes users' solutions. */
struct solution_hooks {
    /* Adds the request's solutions: found, read, examined and named. One that cannot be taken gets
     * its status and a complaint. */
    bool (*gather)(const struct request *request, const struct toolchain *toolchain,
                   struct solutions *solutions, struct error *error);
    /* Examines a run's copies again. */
    bool (*examine)(const struct suite *suite, struct solutions *solutions,
                    const struct toolchain *toolchain, struct error *error);
    /* Gives each of the plan's its status, in all its builds, and prints the verdicts. In a class,
     * that is all that a failure does. Otherwise it fails this too. */
    bool (*judge)(struct plan *plan, bool is_class, struct verdict_streams streams,
                  struct error *error);
    /* Adds a contender for each that is right. */
    bool (*compile)(const struct solutions *solutions, const struct toolchain *toolchain,
                    struct contenders *contenders, struct error *error);
    /* Whether a file of this name would run in a runtime, and not as machine code. */
    bool (*needs_runtime)(const char *path);
};

/* A variant as one program has it. */
struct variant_code {
    const char *problem, *name;
    const char *digest; /* of all that it runs; NULL if that cannot be known */
};

struct variant_codes {
    VECTOR_OF(struct variant_code);
};

struct suite {
    const char *noun; /* for one of its problems */
    VECTOR(struct problem) problems;
    int64_t least_size, greatest_size;
    const struct profile *profiles; /* ends with one that has no name */
    const struct report_hooks *report;
    /* Gives the variants as a program, or NULL. It is quick to ask for the same one again. */
    const struct program *(*compile)(const struct suite *suite, const struct toolchain *toolchain,
                                     struct error *error);
    /* Adds the variants of a program that `compile` made in a tree. */
    bool (*list_code)(const struct suite *suite, const struct program *program,
                      struct variant_codes *codes, struct error *error);

    /* The rest is optional. */
    const struct solution_hooks *solutions;
    /* Parses a file's text into its inputs. They belong to the first of the candidates whose rules
     * they keep; the list ends with NULL. */
    bool (*read_inputs)(struct input_file *input_file, const struct problem *const *candidates,
                        struct error *error);
    void (*add_provenance)(struct provenance *provenance);
    const char *footnote; /* below what `list` prints */
};

/* Gives NULL and names the valid choices. */
const struct problem *suite_find(const struct suite *suite, const char *name, struct error *error);

/* Checks that each name is a listed variant, or a family: of `only`, or of any problem if that is
 * NULL. */
bool suite_check_names(const struct suite *suite, const struct problem *only,
                       const struct names *variants, const struct names *families,
                       struct error *error);

#endif

/* The files that a user gives. Each is read once, and a run keeps a copy of those very bytes under
 * inputs/. */
#ifndef BENCH_HARNESS_MODEL_USER_FILE_H
#define BENCH_HARNESS_MODEL_USER_FILE_H

#include "bench/harness/model/input.h"
#include "bench/harness/support/file.h"

/* Another of the user's files, which a source includes or is linked with. */
struct header {
    const char *path;
    struct file_text text;
    const char *copy, *digest;
    const char *place; /* its path, with private folder names replaced by numbers */
};

struct user_file {
    const char *path;
    struct file_text text;
    struct names includes; /* the folders of --include */
    struct names link;     /* the words of --link */
    VECTOR(struct header) headers;

    /* The fields below are stored in run.json. */
    const char *copy, *digest;
    struct names folders;     /* with headers: the `place` of its folder and of each --include */
    struct names link_places; /* `link`, with each file replaced by its `place` */
};

struct user_files {
    VECTOR_OF(struct user_file);
};

/* Inputs that take the place of drawn ones. */
struct input_file {
    struct user_file file;
    const char *name; /* of its workloads' family */
    const struct problem *problem;
    struct inputs inputs; /* without their answers */
};

/* The outcome of checking a user's variant or solution. */
enum status {
    STATUS_RIGHT,
    STATUS_WRONG,
    STATUS_MEMORY_ERROR,
    STATUS_CRASHES,
    STATUS_HANGS,
    STATUS_OUT_OF_MEMORY,
    STATUS_DOES_NOT_COMPILE,
    STATUS_REFUSED, /* it cannot be called as the judge would call it */
    STATUS_SKIPPED, /* found in a folder, but no solution: a test driver, say */
    STATUS_KINDS
};

static inline bool status_is_failure(enum status status) {
    return status != STATUS_RIGHT && status != STATUS_SKIPPED;
}

/* A source file that solves a problem, and is timed beside its variants. */
struct solution {
    struct user_file file;
    size_t depth; /* its depth in the folder that was searched; 0 if the user named it */
    const char *name;
    const struct problem *problem;
    const char *language, *runtime; /* as in struct plan_variant */
    struct solution_form *form;     /* the judge's own notes */

    enum status status;        /* STATUS_RIGHT until something is found against it */
    const char *complaint;     /* the whole message, if it cannot even be examined; else NULL */
    const char *label, *cause; /* as in solvers.csv */
};

struct solutions {
    VECTOR_OF(struct solution);
};

#endif

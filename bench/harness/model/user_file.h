/* A file that the user gives: one record, which is filled in stage by stage. It is read once, and a
 * run keeps a copy of those very bytes under inputs/. */
#ifndef BENCH_HARNESS_MODEL_USER_FILE_H
#define BENCH_HARNESS_MODEL_USER_FILE_H

#include "bench/harness/model/input.h"
#include "bench/harness/store/roster.h"
#include "bench/harness/support/file.h"

/* Another of the user's files that it includes, or is linked with. */
struct header {
    const char *path;
    struct file_text text;
    const char *copy, *digest;
    const char *place; /* where it lay, in a tree that stands for the user's folders */
};

enum file_kind { FILE_INPUTS, FILE_SOLUTION, FILE_PROBLEM };

struct user_file {
    /* Found and read. */
    const char *path;
    enum file_kind kind;
    size_t depth;          /* below the folder that it was found in; 0 if it was named */
    struct names includes; /* more folders with headers */
    struct names link;     /* the words of --link, for a problem */
    struct file_text text;

    /* Examined. */
    const struct problem *problem;
    const char *name;     /* of its variant or family */
    struct inputs inputs; /* without their answers */
    VECTOR(struct header) headers;
    const char *language, *runtime; /* as in struct plan_variant */
    struct solution_form *form;     /* the judge's own notes */

    /* Judged. */
    enum status status;        /* STATUS_RIGHT until something is found against it */
    const char *complaint;     /* the whole message, if it cannot even be examined; else NULL */
    const char *label, *cause; /* as in the roster */

    /* Stored. */
    const char *copy, *digest;
    struct names folders; /* if it has headers: the places of its folder, and of each --include */
    struct names link_places; /* the words of `link`, with its place for each file */
};

struct user_files {
    VECTOR_OF(struct user_file);
};

static inline bool file_is_right_solution(const struct user_file *file) {
    return file->kind == FILE_SOLUTION && file->status == STATUS_RIGHT;
}

#endif

/* Paths. Those that these functions return live in the arena. */
#ifndef BENCH_HARNESS_SUPPORT_PATH_H
#define BENCH_HARNESS_SUPPORT_PATH_H

#include "common/error.h"
#include <stdbool.h>

const char *path_join(const char *folder, const char *name);
const char *path_name(const char *path);   /* the last part, even before a final slash */
const char *path_stem(const char *path);   /* the same without its extension */
const char *path_folder(const char *path); /* all but the last part, or "." */

/* Such as ".c", or "". */
const char *path_extension(const char *path);

/* `extensions` has a space on both sides of each. */
bool path_has_extension(const char *path, const char *extensions);

/* From the root, and without "." or "..". Links are not followed, and nothing need be there. */
const char *path_absolute(const char *path);

/* Whether a path is the folder, or lies below it. Both are absolute. */
bool path_is_within(const char *path, const char *folder);

/* The same path, in a form that no program takes for an option. */
const char *path_as_operand(const char *path);

/* The words that hold no path. */
const char *path_free_words(const char *words);

/* Absolute and without links; NULL if nothing is there. */
const char *path_resolve(const char *path, struct error *error);

/* A path by which this process and its children reach this program, even after a rebuild has
 * replaced it. Returns NULL if the file cannot be opened. */
const char *path_of_program(struct error *error);

/* Such a path to a file under lib/snakebench/. It holds no space, and is the same at every call. */
const char *path_of_library(const char *name, struct error *error);

/* The absolute path of a file under the prefix that holds this program, and of one under its
 * share/snakebench/, such as "plots/ranking.gp". NULL if it is not there. */
const char *path_installed(const char *name, struct error *error);
const char *path_of_data(const char *name, struct error *error);

#endif

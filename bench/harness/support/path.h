/* Every path that these functions return lives in the arena. */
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

/* `extensions` is a list with a space on both sides of each item, such as " .c .h ". */
bool path_has_extension(const char *path, const char *extensions);

/* Returns an absolute path without "." or "..". It follows no link, and the file need not exist. */
const char *path_absolute(const char *path);

/* The way to it from the current folder. Links are not followed. */
const char *path_relative(const char *path);

/* Whether a path is the folder, or lies below it. Both are absolute. */
bool path_is_within(const char *path, const char *folder);

/* The same path, in a form that no program takes for an option. */
const char *path_as_operand(const char *path);

/* Returns the words that contain no slash, so that a run stores none of the user's paths. */
const char *path_free_words(const char *words);

/* Absolute and without links; NULL if nothing is there. */
const char *path_resolve(const char *path, struct error *error);

/* A path by which this process and its children reach this program, even after a rebuild has
 * replaced it. Returns NULL if the file cannot be opened. */
const char *path_of_program(struct error *error);

/* The same for a file under lib/snakebench/. The path has no space, and never changes. */
const char *path_of_library(const char *name, struct error *error);

/* Return the absolute path of an installed file, or NULL if it is missing. `name` is relative to
 * the installation's prefix, or for path_of_data to its share/snakebench/. */
const char *path_installed(const char *name, struct error *error);
const char *path_of_data(const char *name, struct error *error);

#endif

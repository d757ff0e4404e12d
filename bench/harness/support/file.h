#ifndef BENCH_HARNESS_SUPPORT_FILE_H
#define BENCH_HARNESS_SUPPORT_FILE_H

#include <stdint.h>
#include <stdio.h>

#include "bench/harness/support/names.h"
#include "common/error.h"

struct file_text {
    char *data; /* in the arena, with a NUL after it */
    size_t length;
};

/* A file that cannot be opened is ERROR_INPUT. */
bool file_read(const char *path, struct file_text *text, struct error *error);
bool file_read_stream(FILE *stream, struct file_text *text);

/* Returns the text after any byte-order mark, or NULL if the file has NUL bytes. */
const char *file_text_body(const struct file_text *text);

/* Tells an edited text from the original, but is no defence against forgery. The digest is the hash
 * in hexadecimal. */
uint64_t file_text_hash(const struct file_text *text);
const char *file_text_digest(const struct file_text *text);

/* The one way to write a file. It appears whole at file_commit, or not at all. */
struct file_writer {
    FILE *stream;
    const char *path, *temporary;
};

bool file_begin(struct file_writer *writer, const char *path, struct error *error);
bool file_commit(struct file_writer *writer, struct error *error);
bool file_write(const char *path, const char *data, size_t length, struct error *error);
bool file_copy(const char *from, const char *to, struct error *error);

/* Adds to an existing file. If that fails, the file is left as it was. */
bool file_append(const char *path, const char *data, size_t length, struct error *error);

/* These read a file that may be missing, and then return "" and 0. */
const char *file_text_or_empty(const char *path);
int64_t file_number(const char *path);

bool file_exists(const char *path);
bool file_is_folder(const char *path);
bool file_is_special(const char *path); /* it exists, but is no regular file */

/* Adds the paths of the files in a folder and below it, in order. Hidden ones are left out. */
bool folder_list(const char *path, struct names *files, struct error *error);

/* Removes everything in the folder, and ignores failures. */
void folder_empty(const char *path);

/* Creates missing parents too. */
bool folder_create(const char *path, struct error *error);

#endif

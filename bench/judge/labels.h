/* What a run says of the user's solutions: one line of UTF-8 each, with no absolute path. */
#ifndef BENCH_JUDGE_LABELS_H
#define BENCH_JUDGE_LABELS_H

#include "bench/problem/suite.h"

/* Gives each its name, label and cause. Files of one name get as many of their folders as tell
 * them apart. */
void labels_give(const struct suite *suite, struct user_files *files);

/* The gist of a message about this file. */
const char *labels_cause(const struct user_file *file, const char *message);

#endif

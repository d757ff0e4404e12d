/* Revisions of the git repository that holds a folder. Each function gives NULL on failure. */
#ifndef BENCH_HARNESS_SUPPORT_GIT_H
#define BENCH_HARNESS_SUPPORT_GIT_H

#include "common/error.h"

const char *git_find_commit(const char *folder, const char *revision, struct error *error);

/* The repository's own folder. */
const char *git_find_top(const char *folder, struct error *error);

/* Gives a copy of the folder as the commit has it, under its own name in the scratch folder. */
const char *git_extract(const char *folder, const char *commit, struct error *error);

#endif

/* Asking git about a repository, and copying one with its submodules. */
#ifndef BENCH_HARNESS_SUPPORT_GIT_H
#define BENCH_HARNESS_SUPPORT_GIT_H

#include "bench/harness/support/names.h"
#include "common/error.h"

/* Runs git in the folder, and gives the first line that it prints, or NULL. */
const char *git_ask(const char *folder, const char *const *arguments, struct error *error);
#define GIT(folder, error, ...)                                                                    \
    git_ask(folder, (const char *const[]){"git", __VA_ARGS__, NULL}, error)

/* Returns the hash of the commit that `revision` names, or NULL on failure. */
const char *git_find_commit(const char *top, const char *revision, struct error *error);

/* Both make `copy` a repository of its own, so that a build can run git there. It gets the files of
 * a commit, or those of the working tree that git does not ignore. */
bool git_check_out(const char *top, const char *commit, const char *copy, struct names *warnings,
                   struct error *error);
bool git_copy_working_tree(const char *top, const char *copy, struct error *error);

#endif

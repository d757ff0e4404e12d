/* The files of a repository as one side of `ab --ref` has them. A side is built and run inside its
 * tree, so that it never meets a file of the other side. */
#ifndef BENCH_HARNESS_SUPPORT_TREE_H
#define BENCH_HARNESS_SUPPORT_TREE_H

#include <time.h>

#include "bench/harness/support/names.h"

/* A copy lies under `root`, at the same absolute path that the repository has under /. Each folder
 * above the copy holds links to its real neighbours, so that a relative path which leaves the
 * repository still finds what it finds today. */
struct tree {
    const char *top;     /* the repository's real folder, without links */
    const char *spelled; /* the same as $PWD spells it, which may be through a link */
    const char *root;    /* "" if the tree is the user's working tree itself */
    const char *commit;  /* NULL for today's files */
    time_t made;
    struct names *warnings; /* about files that this side lacks */
};

/* In these functions, a `tree` of NULL means the user's working tree. */

static inline bool tree_is_revision(const struct tree *tree) {
    return tree && tree->commit;
}

/* The text with every absolute path into the repository turned into one into the tree. */
const char *tree_redirect(const struct tree *tree, const char *text);

/* The tree's copy of the current folder, or NULL if the tree is not a copy. */
const char *tree_folder(const struct tree *tree);

/* Translates a path that the user gave into the same path within the tree. */
const char *tree_path(const struct tree *tree, const char *path);

/* Translates an absolute path within the tree back into the user's own path. */
const char *tree_users_path(const struct tree *tree, const char *path);

#endif

#include "bench/harness/support/checkout.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "bench/harness/support/child.h"
#include "bench/harness/support/file.h"
#include "bench/harness/support/git.h"
#include "bench/harness/support/path.h"
#include "bench/harness/support/scratch.h"

/* Finds the top of the repository that holds the folder. If that repository is a submodule and the
 * user works outside it, the enclosing project is used instead. */
static const char *find_top(const char *folder, struct error *error) {
    const char *top = GIT(folder, error, "rev-parse", "--show-toplevel");
    top = top ? top : GIT(".", &(struct error){0}, "rev-parse", "--show-toplevel");
    if (!top) {
        error_prefix(error, "--ref needs a git repository, and none holds %s", folder);
        error->kind = ERROR_INPUT;
        return NULL;
    }
    for (const char *outer;
         !path_is_within(path_absolute("."), top) &&
         (outer = GIT(top, error, "rev-parse", "--show-superproject-working-tree")) && *outer;)
        top = outer;
    return path_resolve(top, error);
}

/* Returns `top` as the user's $PWD spells it, which may be through symbolic links. */
static const char *spelling_of(const char *top) {
    const char *here = path_absolute("."), *spelled = getenv("PWD");
    for (; spelled && strcmp(here, top) != 0 && path_is_within(here, top); here = path_folder(here))
        spelled = path_folder(spelled);
    const char *resolved = spelled ? path_resolve(spelled, &(struct error){0}) : NULL;
    return resolved && strcmp(resolved, top) == 0 ? spelled : top;
}

static const char *copy_of(const struct tree *tree) {
    return text_format("%s%s", tree->root, tree->top);
}

/* Gives the copy a link to each entry of this folder and its parents, outside the repository. */
static void link_neighbours(const struct tree *tree, const char *folder) {
    DIR *listing = path_is_within(folder, tree->top) ? NULL : opendir(folder);
    for (const struct dirent *entry; listing && (entry = readdir(listing));) {
        const char *real = path_join(folder, entry->d_name);
        if (symlink(real, text_format("%s%s", tree->root, real)) != 0 && errno != EEXIST)
            break;
    }
    if (listing)
        closedir(listing);
    if (strcmp(folder, "/") != 0)
        link_neighbours(tree, path_folder(folder));
}

static bool lend(const struct tree *tree, const char *file, struct error *error) {
    const char *lent = file ? tree_path(tree, file) : NULL;
    if (!file || file_exists(lent) || !file_exists(file))
        return true;
    if (tree->commit)
        PUSH(*tree->warnings,
             text_format("The revision has no %s, so it was given today's.", file));
    return folder_create(path_folder(lent), error) && file_copy(file, lent, error);
}

static bool fill(struct tree *tree, const char *root, const char *own_file, struct error *error) {
    tree->root = root;
    if (!(tree->commit
              ? git_check_out(tree->top, tree->commit, copy_of(tree), tree->warnings, error)
              : git_copy_working_tree(tree->top, copy_of(tree), error)) ||
        !folder_create(tree_folder(tree), error))
        return false;
    link_neighbours(tree, tree->top);
    link_neighbours(tree, path_absolute("."));
    return lend(tree, own_file, error);
}

/* Finds out whether the trees are identical. Ignored files count, as a program may read them. */
static bool compare(struct checkouts *checkouts, struct error *error) {
    const char *const arguments[] = {"diff",
                                     "-rq",
                                     "--no-dereference",
                                     "-x",
                                     ".git",
                                     copy_of(&checkouts->old),
                                     copy_of(&checkouts->new),
                                     NULL};
    struct child_result result;
    const bool ok = child_try(&(struct child){.arguments = arguments}, &result, error);
    checkouts->are_same = ok && result.succeeded;
    return ok;
}

/* Runs --setup in the tree's copy of the current folder, or else at the top of the tree. */
static bool set_up(const struct tree *tree, const char *command, const char *side,
                   struct error *error) {
    const char *const arguments[] = {
        "sh", "-c", text_format("exec 2>&1; %s", tree_redirect(tree, command)), NULL};
    const struct child child = {
        .arguments = arguments,
        .tree = tree,
        .folder = path_is_within(path_absolute("."), tree->top) ? NULL : copy_of(tree)};
    struct child_result result;
    fprintf(stderr, "Setting up %s\n", side);
    return child_try(&child, &result, error) &&
           (result.succeeded || failure(error, ERROR_INPUT, "in %s, --setup %s%s", side,
                                        result.ending, child_last_lines(result.output)));
}

bool checkouts_make(const struct checkout_request *request, struct checkouts *checkouts,
                    struct error *error) {
    const char *scratch = folder_scratch(error);
    const char *top = scratch ? find_top(request->folder, error) : NULL;
    if (!top)
        return false;
    *checkouts = (struct checkouts){0};
    struct tree *old = &checkouts->old, *new = &checkouts->new;
    *old = *new = (struct tree){top, spelling_of(top), "", NULL, time(NULL), &checkouts->warnings};
    return (old->commit = git_find_commit(top, request->revision, error)) &&
           fill(old, path_join(scratch, "old"), request->own_file, error) &&
           (!(request->setup || request->copies_today) ||
            fill(new, path_join(scratch, "new"), request->own_file, error)) &&
           compare(checkouts, error) &&
           (!request->setup || (set_up(old, request->setup, request->revision, error) &&
                                set_up(new, request->setup, "the working tree", error)));
}

#include "bench/harness/support/checkout.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

#include "bench/harness/support/child.h"
#include "bench/harness/support/clock.h"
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

/* Gives the copy links to the entries of this folder and its parents, outside the repository. */
static void link_entries(const struct tree *tree, const char *folder, bool only_repositories) {
    DIR *listing = path_is_within(folder, tree->top) ? NULL : opendir(folder);
    for (const struct dirent *entry; listing && (entry = readdir(listing));) {
        const char *real = path_join(folder, entry->d_name);
        if (only_repositories && !file_exists(path_join(real, ".git")))
            continue;
        if (symlink(real, text_format("%s%s", tree->root, real)) != 0 && errno != EEXIST)
            break;
    }
    if (listing)
        closedir(listing);
    if (strcmp(folder, "/") != 0)
        link_entries(tree, path_folder(folder), only_repositories);
}

/* A set-up gets only the other repositories, which are likely to be its dependencies. Through a
 * link to any other folder, such as ../build, it could overwrite the user's own build. */
static void link_neighbours(const struct tree *tree, bool only_repositories) {
    if (*tree->root) {
        link_entries(tree, tree->top, only_repositories);
        link_entries(tree, path_absolute("."), only_repositories);
    }
}

/* A symbolic link may name the working tree by its absolute path. */
static bool redirect_links(const struct tree *tree, struct error *error) {
    const char *const arguments[] = {"find", copy_of(tree), "-lname", "/*", "-print0", NULL};
    struct child_result found;
    if (!child_run(&(struct child){.arguments = arguments}, &found, error))
        return false;
    for (const char *link = found.output; link < found.output + found.output_length;
         link += strlen(link) + 1) {
        char target[PATH_MAX] = "";
        if (readlink(link, target, sizeof target - 1) < 0 || unlink(link) != 0 ||
            symlink(tree_redirect(tree, target), link) != 0)
            return failure(error, ERROR_FAILED, "cannot copy the link %s: %s",
                           tree_users_path(tree, link), strerror(errno));
    }
    return true;
}

static bool lend(const struct tree *tree, const char *file, struct error *error) {
    const char *lent = file ? tree_path(tree, file) : NULL;
    if (!file || file_exists(lent) || !file_exists(file) ||
        !path_is_within(path_absolute(lent), copy_of(tree)))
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
        !folder_create(tree_folder(tree), error) || !redirect_links(tree, error))
        return false;
    link_neighbours(tree, true);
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
        .is_users = true,
        .folder = path_is_within(path_absolute("."), tree->top) ? NULL : copy_of(tree)};
    struct child_result result;
    fprintf(stderr, "Setting up %s\n", side);
    if (!child_try(&child, &result, error))
        return false;
    if (result.succeeded)
        return true;
    error_set(error, ERROR_INPUT, "in %s, --setup %s%s", side, result.ending,
              child_last_lines(result.output));
    if (strstr(result.output, "../"))
        error_append(error, "\nOf what lies beside the repository, --setup finds only other git "
                            "repositories. Name anything else by its absolute path.");
    return false;
}

bool checkouts_make(const struct checkout_request *request, struct checkouts *checkouts,
                    struct error *error) {
    const char *scratch = folder_scratch(error);
    const char *top = scratch ? find_top(request->folder, error) : NULL;
    if (!top)
        return false;
    *checkouts = (struct checkouts){0};
    struct tree *old = &checkouts->old, *new = &checkouts->new;
    *old = *new = (struct tree){top,  spelling_of(top),           "",
                                NULL, clock_read(CLOCK_REALTIME), &checkouts->warnings};
    const bool ok = (old->commit = git_find_commit(top, request->revision, error)) &&
                    fill(old, path_join(scratch, "old"), request->own_file, error) &&
                    (!(request->setup || request->copies_today) ||
                     fill(new, path_join(scratch, "new"), request->own_file, error)) &&
                    compare(checkouts, error) &&
                    (!request->setup || (set_up(old, request->setup, request->revision, error) &&
                                         set_up(new, request->setup, "the working tree", error)));
    link_neighbours(old, false);
    link_neighbours(new, false);
    return ok;
}

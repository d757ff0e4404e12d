#include "bench/harness/support/git.h"

#include <sys/stat.h>

#include "bench/harness/support/child.h"
#include "bench/harness/support/file.h"
#include "bench/harness/support/path.h"
#include "bench/harness/support/scratch.h"

const char *git_ask(const char *folder, const char *const *arguments, struct error *error) {
    struct child_result result;
    return child_run(&(struct child){.arguments = arguments, .folder = folder}, &result, error)
               ? text_format("%.*s", (int)strcspn(result.output, "\n"), result.output)
               : NULL;
}

/* Runs a git command that ends each item of its output with a NUL, and adds the items. */
static bool list(const char *folder, const char *const *arguments, struct names *items,
                 struct error *error) {
    struct child_result result;
    if (!child_run(&(struct child){.arguments = arguments, .folder = folder}, &result, error))
        return false;
    for (const char *at = result.output; at < result.output + result.output_length;
         at += strlen(at) + 1)
        PUSH(*items, at);
    return true;
}

const char *git_find_commit(const char *top, const char *revision, struct error *error) {
    const char *commit = GIT(top, error, "rev-parse", "--verify", "--end-of-options",
                             text_format("%s^{commit}", revision));
    if (commit)
        return commit;
    const char *shallow = GIT(top, &(struct error){0}, "rev-parse", "--is-shallow-repository");
    if (shallow && strcmp(shallow, "true") == 0)
        error_set(error, ERROR_INPUT,
                  "it is a shallow clone. Get the rest with\n"
                  "  git fetch --unshallow origin '+refs/heads/*:refs/remotes/origin/*'\n"
                  "or with fetch-depth: 0 in GitHub Actions, and name a branch as origin/BRANCH");
    error->kind = ERROR_INPUT;
    error_prefix(error, "'%s' is no revision of the repository %s", revision, top);
    return NULL;
}

/* Clones a commit into `copy`. read-tree runs in the user's repository, because only that has the
 * filters and remotes which a checkout may need. It writes to the copy's index, not the user's. */
static bool clone_at(const char *source, const char *commit, const char *copy, bool with_files,
                     struct error *error) {
    const char *const read_tree[] = {"git",
                                     "-c",
                                     "core.sparseCheckout=false",
                                     "-c",
                                     "core.splitIndex=false",
                                     "-c",
                                     "core.fsmonitor=false",
                                     "-c",
                                     "core.hooksPath=/dev/null",
                                     "--work-tree",
                                     copy,
                                     "read-tree",
                                     "--no-recurse-submodules",
                                     "--reset",
                                     with_files ? "-u" : "-q",
                                     commit,
                                     NULL};
    const struct child reader = {.arguments = read_tree,
                                 .folder = source,
                                 .settings = {text_format("GIT_INDEX_FILE=%s/.git/index", copy)}};
    return GIT(".", error, "clone", "-q", "--shared", "--no-checkout", "--template=", source,
               copy) &&
           file_write(path_join(copy, ".git/HEAD"), commit, strlen(commit), error) &&
           child_run(&reader, NULL, error);
}

static bool is_repository(const char *folder) {
    return file_exists(path_join(folder, ".git"));
}

/* Where git keeps the objects of a submodule that today's tree has moved or removed, or NULL. It
 * keeps them under the name that the commit's .gitmodules gives. */
static const char *kept_submodule(const char *source, const char *copy, const char *path) {
    struct error none;
    const char *key = GIT(copy, &none, "config", "--file", ".gitmodules", "--name-only",
                          "--fixed-value", "--get-regexp", "\\.path$", path);
    const char *own = key ? GIT(source, &none, "rev-parse", "--absolute-git-dir") : NULL;
    const char *kept =
        own ? text_format("%s/modules/%.*s", own, (int)(strlen(key) - strlen("submodule..path")),
                          key + strlen("submodule."))
            : NULL;
    return kept && file_exists(kept) ? kept : NULL;
}

static bool check_out_submodule(const char *top, const char *copy, const char *path,
                                const char *commit, struct names *warnings, struct error *error) {
    const char *source = path_join(top, path);
    source = is_repository(source) ? source : kept_submodule(top, copy, path);
    if (!source) {
        PUSH(*warnings, text_format("The submodule %s has not been fetched, so it is empty in the "
                                    "revision. `git submodule update --init` fetches it.",
                                    path));
        return true;
    }
    return (GIT(source, error, "--work-tree", copy, "cat-file", "-e", commit) ||
            failure(error, ERROR_INPUT,
                    "the revision needs commit %s of the submodule %s, which has not been fetched; "
                    "run `git fetch` there, with --unshallow if it is a shallow clone",
                    commit, path)) &&
           git_check_out(source, commit, path_join(copy, path), warnings, error);
}

bool git_check_out(const char *top, const char *commit, const char *copy, struct names *warnings,
                   struct error *error) {
    static const char submodule[] = "160000 commit ";
    const char *const folders[] = {"git", "--work-tree", copy, "ls-tree", "-rdz", commit, NULL};
    struct names entries = {0};
    bool ok = clone_at(top, commit, copy, true, error) && list(top, folders, &entries, error);
    FOR_EACH (entry, entries)
        if (ok && text_starts_with(*entry, submodule)) {
            char *path = text_format("%s", *entry + strlen(submodule));
            const char *own_commit = strsep(&path, "\t");
            ok = check_out_submodule(top, copy, path, own_commit, warnings, error);
        }
    return ok;
}

/* Keeps the files' modes and modification times, because make relies on them. */
static bool copy_files(const char *top, struct names files, const char *copy, struct error *error) {
    enum { MOST_AT_ONCE = 500 };
    for (size_t next = 0; next < files.count;) {
        struct names words = names_split("cp -P --preserve=mode,timestamps --parents -t", " ");
        PUSH(words, copy);
        while (next < files.count && words.count < MOST_AT_ONCE)
            PUSH(words, path_as_operand(files.items[next++]));
        PUSH(words, NULL);
        if (!child_run(&(struct child){.arguments = words.items, .folder = top}, NULL, error))
            return false;
    }
    return true;
}

bool git_copy_working_tree(const char *top, const char *copy, struct error *error) {
    const char *const all[] = {"git",           "ls-files",           "-zco",
                               "--deduplicate", "--exclude-standard", NULL};
    const char *head = GIT(top, error, "rev-parse", "-q", "--verify", "HEAD");
    struct names listed = {0}, files = {0};
    bool ok = list(top, all, &listed, error) &&
              (head ? clone_at(top, head, copy, false, error) : folder_create(copy, error));
    FOR_EACH (name, listed) {
        const char *path = path_join(top, *name);
        struct stat status;
        if (!ok || lstat(path, &status) != 0 || path_is_within(path, folder_scratch(error)))
            continue;
        if (!S_ISDIR(status.st_mode))
            PUSH(files, *name);
        else if (is_repository(path))
            ok = git_copy_working_tree(path, path_join(copy, *name), error);
        else
            ok = folder_create(path_join(copy, *name), error);
    }
    return ok && copy_files(top, files, copy, error);
}

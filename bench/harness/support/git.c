#include "bench/harness/support/git.h"

#include <stdlib.h>

#include "bench/harness/support/child.h"
#include "bench/harness/support/file.h"
#include "bench/harness/support/path.h"
#include "bench/harness/support/scratch.h"

/* Gives the first line that git prints. A hook's variables would take the place of the folder. */
static const char *ask(const char *folder, const char *const *arguments, struct error *error) {
    static const char *const of_hooks[] = {"GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR",
                                           "GIT_INDEX_FILE"};
    for (size_t index = 0; index < COUNT_OF(of_hooks); index++)
        unsetenv(of_hooks[index]);
    struct child_result result;
    return child_run(&(struct child){.arguments = arguments, .folder = folder}, &result, error)
               ? text_format("%.*s", (int)strcspn(result.output, "\n"), result.output)
               : NULL;
}

const char *git_find_commit(const char *folder, const char *revision, struct error *error) {
    const char *const find[] = {
        "git", "rev-parse", "--verify", "--end-of-options", text_format("%s^{commit}", revision),
        NULL};
    const char *const probe[] = {"git", "rev-parse", "--is-shallow-repository", NULL};
    const char *commit = ask(folder, find, error);
    if (commit)
        return commit;
    const char *shallow = ask(folder, probe, &(struct error){0});
    if (shallow && strcmp(shallow, "true") == 0)
        error_set(error, ERROR_INPUT,
                  "it is a shallow clone. Get the rest with\n"
                  "  git fetch --unshallow origin '+refs/heads/*:refs/remotes/origin/*'\n"
                  "or with fetch-depth: 0 in GitHub Actions, and name a branch as origin/BRANCH");
    error->kind = ERROR_INPUT;
    error_prefix(error, "'%s' is no revision of the checkout that holds %s", revision, folder);
    return NULL;
}

const char *git_find_top(const char *folder, struct error *error) {
    const char *const arguments[] = {"git", "rev-parse", "--show-toplevel", NULL};
    const char *top = ask(folder, arguments, error);
    return top ? path_resolve(top, error) : NULL;
}

const char *git_extract(const char *folder, const char *commit, struct error *error) {
    const char *scratch = folder_scratch(error);
    if (!scratch)
        return NULL;
    const char *copy = text_format("%s/%s/%s", scratch, commit, path_name(folder));
    const char *archive = text_format("%s/%s.tar", scratch, commit);
    const char *const pack[] = {"git", "archive", "-o", archive, "--end-of-options", commit, NULL};
    const char *const unpack[] = {"tar", "-xf", archive, NULL};
    const bool ok = file_exists(copy) ||
                    (ask(folder, pack, error) && folder_create(copy, error) &&
                     child_run(&(struct child){.arguments = unpack, .folder = copy}, NULL, error));
    return ok ? copy : NULL;
}

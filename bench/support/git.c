#include "bench/support/git.h"

#include "bench/support/child.h"
#include "bench/support/file.h"
#include "bench/support/path.h"
#include "bench/support/scratch.h"

const char *git_find_commit(const char *folder, const char *revision, struct error *error) {
    const char *const arguments[] = {
        "git", "rev-parse", "--verify", "--end-of-options", text_format("%s^{commit}", revision),
        NULL};
    struct child_result result;
    if (child_run(&(struct child){.arguments = arguments, .folder = folder}, &result, error))
        return text_format("%.*s", (int)strcspn(result.output, "\n"), result.output);
    error->kind = ERROR_INPUT;
    error_prefix(error, "'%s' is no revision of the checkout that holds %s", revision, folder);
    return NULL;
}

const char *git_find_top(const char *folder, struct error *error) {
    const char *const arguments[] = {"git", "rev-parse", "--show-toplevel", NULL};
    struct child_result result;
    return child_run(&(struct child){.arguments = arguments, .folder = folder}, &result, error)
               ? path_resolve(text_format("%.*s", (int)strcspn(result.output, "\n"), result.output),
                              error)
               : NULL;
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
                    (child_run(&(struct child){.arguments = pack, .folder = folder}, NULL, error) &&
                     folder_create(copy, error) &&
                     child_run(&(struct child){.arguments = unpack, .folder = copy}, NULL, error));
    return ok ? copy : NULL;
}

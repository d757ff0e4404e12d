/* The compiler and the linker list the files that they took. So a path that leads a side of
 * `ab --ref` to the wrong files is found out, however it was written. */
#include "bench/harness/user_problem/user_problem.h"

#include <sys/stat.h>

#include "bench/harness/support/path.h"
#include "bench/harness/support/scratch.h"

/* Resolves links. Returns "" if the file does not exist. */
static const char *real_path(const struct tree *tree, const char *path) {
    const char *real =
        path_resolve(*path == '/' ? path : tree_path(tree, path), &(struct error){0});
    return real ? real : "";
}

static bool is_own(const struct tree *tree, const char *real) {
    return path_is_within(real, tree_redirect(tree, tree->top));
}

/* Some linkers put the member of an archive behind its path, in brackets. The runner is ours. */
static bool list_linked(const struct program *program, struct names *paths, struct error *error) {
    struct compilation link = *program->link;
    link.options = text_format("%s -Wl,--trace", link.options);
    const char *printed = toolchain_ask(link, error);
    const struct names lines = names_split(printed ? printed : "", "\n");
    FOR_EACH (line, lines) {
        const char *path = *line + (text_starts_with(*line, "trace: ") ? strlen("trace: ") : 0);
        const char *member = path[strlen(path) - 1] == ')' ? strrchr(path, '(') : NULL;
        if (!text_starts_with(path, "/proc/self/"))
            names_add(paths, member ? text_format("%.*s", (int)(member - path), path) : path);
    }
    return printed != NULL;
}

static bool check_taken(const struct tree *tree, const char *path, struct error *error) {
    const char *real = real_path(tree, path);
    struct stat status;
    if (is_own(tree, real) && *tree->root &&
        strstr(file_text_or_empty(real), text_format("\"%s/", tree->top)))
        return failure(error, ERROR_INPUT,
                       "%s names the working tree by its absolute path, so both sides would read "
                       "the same file; use a relative path",
                       path);
    if (!*real || is_own(tree, real) || path_is_within(real, folder_scratch(error)))
        return true;
    if (path_is_within(real, tree->top))
        return failure(error, ERROR_INPUT,
                       "%s leads into the working tree, so both sides would get the same file; "
                       "name it by a path within the repository",
                       path);
    return stat(real, &status) != 0 || status.st_mtime <= tree->made ||
           failure(error, ERROR_INPUT,
                   "%s has just been written, and lies outside the repository, so both sides would "
                   "get the same file; build it inside the repository",
                   real);
}

/* The folder behind -L, or NULL. */
static const char *library_folder(const struct names *words, const char *const *word) {
    if (word > words->items && strcmp(word[-1], "-L") == 0)
        return *word;
    return text_starts_with(*word, "-L") && (*word)[2] ? *word + 2 : NULL;
}

/* If a library has not been built, the linker quietly takes the system's one of that name. */
static bool check_link_words(const struct user_file *file, const struct tree *tree,
                             const struct names *taken, struct error *error) {
    FOR_EACH (word, file->link) {
        const char *folder = library_folder(&file->link, word);
        const char *named = tree_path(tree, folder ? folder : *word),
                   *real = real_path(tree, named);
        bool is_used = false;
        FOR_EACH (path, *taken)
            is_used |= *real && path_is_within(real_path(tree, path_folder(*path)), real);
        if (folder && !is_used && is_own(tree, path_absolute(named)))
            return failure(error, ERROR_INPUT, "the linker found no library in %s", folder);
        if (*real && !is_own(tree, real) && (folder || !file_is_folder(real)))
            names_add(tree->warnings,
                      text_format("Both sides get the same %s, as it lies outside the repository. "
                                  "A change to it is not judged.",
                                  folder ? folder : *word));
    }
    return true;
}

bool isolation_check(const struct user_file *file, const struct toolchain *toolchain,
                     const struct program *program, struct error *error) {
    struct names taken = {0};
    bool ok = list_linked(program, &taken, error) &&
              check_link_words(file, toolchain->tree, &taken, error) &&
              problem_list_sources(file, toolchain, true, &taken, error);
    FOR_EACH (path, taken)
        ok = ok && check_taken(toolchain->tree, *path, error);
    return ok;
}

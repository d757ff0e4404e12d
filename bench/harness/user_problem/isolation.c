/* The compiler and the linker list the files that they took. So a path that leads a side of
 * `ab --ref` to the wrong files is found out, however it was written. */
#include "bench/harness/user_problem/user_problem.h"

#include "bench/harness/support/git.h"
#include "bench/harness/support/path.h"
#include "bench/harness/support/scratch.h"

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
    const char *real = tree_real_path(tree, path);
    if (tree_holds(tree, real) && *tree->root &&
        strstr(file_text_or_empty(real), text_format("\"%s/", tree->top)))
        return failure(error, ERROR_INPUT,
                       "%s names the working tree by its absolute path, so both sides would read "
                       "the same file; use a relative path",
                       path);
    return tree_check_taken(tree, path, error);
}

/* The revision is one of the problem's repository. A user who stands in another one, and takes code
 * from that, means to gate that code. */
static bool check_repository(const struct tree *tree, const struct names *taken,
                             struct error *error) {
    struct error none;
    const char *here = path_is_within(path_absolute("."), tree->top)
                           ? NULL
                           : GIT(".", &none, "rev-parse", "--show-toplevel"),
               *ours = path_installed("", &none);
    FOR_EACH (path, *taken) {
        const char *real = tree_real_path(tree, *path);
        if (here && ours && path_is_within(real, here) && !path_is_within(real, ours) &&
            !tree_holds(tree, real) && !path_is_within(real, folder_scratch(error)))
            return failure(error, ERROR_INPUT,
                           "--ref checks out %s, which holds the problem, so both sides would get "
                           "the same %s; move the problem's file into %s to gate that repository",
                           tree->top, real, here);
    }
    return true;
}

static void warn_if_outside(const struct tree *tree, const char *path) {
    const char *real = tree_real_path(tree, tree_path(tree, path));
    if (*real && !tree_holds(tree, real))
        names_add(tree->warnings,
                  text_format("Both sides get the same %s, as it lies outside the repository. "
                              "A change to it is not judged.",
                              path));
}

/* If a library has not been built, the linker quietly takes the system's one of that name. */
static bool check_library_folder(const struct tree *tree, const char *folder,
                                 const struct names *taken, struct error *error) {
    const char *named = tree_path(tree, folder), *real = tree_real_path(tree, named);
    warn_if_outside(tree, folder);
    FOR_EACH (path, *taken)
        if (*real && path_is_within(tree_real_path(tree, path_folder(*path)), real))
            return true;
    return !tree_holds(tree, *real ? real : path_absolute(named)) ||
           failure(error, ERROR_INPUT, "the linker found no library in %s", folder);
}

static bool check_options(const struct user_file *file, const struct tree *tree,
                          const struct names *taken, struct error *error) {
    const char *before = "";
    FOR_EACH (folder, file->includes)
        warn_if_outside(tree, *folder);
    FOR_EACH (word, file->link) {
        const bool is_joined = text_starts_with(*word, "-L") && (*word)[2];
        if (!is_joined && strcmp(before, "-L") != 0) {
            if (!file_is_folder(tree_path(tree, *word)))
                warn_if_outside(tree, *word);
        } else if (!check_library_folder(tree, *word + (is_joined ? 2 : 0), taken, error)) {
            return false;
        }
        before = *word;
    }
    return true;
}

bool isolation_check(const struct user_file *file, const struct toolchain *toolchain,
                     const struct program *program, struct error *error) {
    struct names taken = {0};
    bool ok = list_linked(program, &taken, error) &&
              check_options(file, toolchain->tree, &taken, error) &&
              problem_list_sources(file, toolchain, true, &taken, error) &&
              check_repository(toolchain->tree, &taken, error);
    FOR_EACH (path, taken)
        ok = ok && check_taken(toolchain->tree, *path, error);
    return ok;
}

/* The compiler and the linker list the files that they took. So a path that leads a side of
 * `ab --ref` to the wrong files is found out, however it was written. */
#include "bench/harness/user_problem/user_problem.h"

#include "bench/harness/support/path.h"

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

/* The folder behind -L, or "". */
static const char *library_folder(const struct names *words, const char *const *word) {
    if (word > words->items && strcmp(word[-1], "-L") == 0)
        return *word;
    return text_starts_with(*word, "-L") && (*word)[2] ? *word + 2 : "";
}

/* If a library has not been built, the linker quietly takes the system's one of that name. */
static bool check_link_words(const struct user_file *file, const struct tree *tree,
                             const struct names *taken, struct error *error) {
    FOR_EACH (word, file->link) {
        const char *folder = library_folder(&file->link, word);
        const char *named = tree_path(tree, *folder ? folder : *word),
                   *real = tree_real_path(tree, named);
        bool is_used = false;
        FOR_EACH (path, *taken)
            is_used |= *real && path_is_within(tree_real_path(tree, path_folder(*path)), real);
        if (*folder && !is_used && tree_holds(tree, path_absolute(named)))
            return failure(error, ERROR_INPUT, "the linker found no library in %s", folder);
        if (*real && !tree_holds(tree, real) && (*folder || !file_is_folder(real)))
            names_add(tree->warnings,
                      text_format("Both sides get the same %s, as it lies outside the repository. "
                                  "A change to it is not judged.",
                                  *folder ? folder : *word));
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

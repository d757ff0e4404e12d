/* Compiling a user's problem: its file, what --link names, and adapters/problem.c. */
#include "bench/harness/user_problem/user_problem.h"

#include "bench/harness/contender/program.h"
#include "bench/harness/support/build.h"
#include "bench/harness/support/path.h"
#include "bench/harness/support/scratch.h"

static bool is_cxx(const char *path) {
    return path_has_extension(path, " .cpp .cc .cxx .c++ .C ");
}

static bool is_source(const char *path) {
    return is_cxx(path) || path_has_extension(path, " .c .s .S ");
}

/* Whether a word of --link names a file. Any other word is an option, or an option's value. */
static bool is_file(const struct tree *tree, const char *word) {
    const char *path = tree_path(tree, word);
    return file_exists(path) && !file_is_special(path);
}

/* Options among the words of --link go to the compiler too, as pkg-config gives both kinds. */
static struct sources sources_of(const struct user_file *file, const struct tree *tree,
                                 const char *own_headers) {
    struct names paths = {0}, words = {0};
    PUSH(paths, file->path);
    PUSH(words, text_format("-I%s", own_headers));
    FOR_EACH (folder, file->includes)
        PUSH(words, tree_redirect(tree, text_format("-I%s", path_as_operand(*folder))));
    FOR_EACH (word, file->link)
        if (!is_file(tree, *word))
            PUSH(words, tree_redirect(tree, *word));
        else if (is_source(*word))
            PUSH(paths, *word);
    struct sources sources = {0};
    FOR_EACH (path, paths)
        PUSH(sources, (struct source){tree_redirect(tree, *path), is_cxx(*path),
                                      .defaults = text_format(
                                          "%s %s -g1",
                                          is_cxx(*path) ? "-std=gnu++20"
                                                        : "-Werror=implicit-function-declaration",
                                          this_build.debug_flags),
                                      .words = words});
    return sources;
}

static bool blame(const struct user_file *file, struct error *error) {
    return error->kind == ERROR_INPUT && failure_within(error, "%s does not compile", file->path);
}

/* The words of a rule for make, which puts a backslash before a space or #, and doubles a $. */
static struct names words_of_rule(const char *rule) {
    struct names words = {0};
    while (*(rule += strspn(rule, " \n"))) {
        char *word = arena_allocate(strcspn(rule, "\n") + 1, 1), *end = word;
        for (; *rule && !strchr(" \n", *rule); rule++) {
            rule += (rule[0] == '\\' && (rule[1] == ' ' || rule[1] == '#')) ||
                    text_starts_with(rule, "$$");
            *end++ = *rule;
        }
        if (strcmp(word, "\\") != 0)
            PUSH(words, word);
    }
    return words;
}

bool problem_list_sources(const struct user_file *file, const struct toolchain *toolchain,
                          bool with_system_headers, struct names *paths, struct error *error) {
    const char *own_headers = path_installed("include", error), *scratch = folder_scratch(error);
    if (!own_headers || !scratch)
        return false;
    const struct sources sources = sources_of(file, toolchain->tree, own_headers);
    const char *own = path_join(own_headers, "snakebench/problem.h"),
               *rule = path_join(scratch, "rule");
    FOR_EACH (source, sources) {
        remove(rule); /* a file of assembly gives none */
        const char *mode = with_system_headers ? "-M -MT - -w" : "-MM -MT - -w";
        if (!toolchain_run_one(source_compilation(toolchain, *source, mode, rule), error))
            return blame(file, error);
        const struct names words = words_of_rule(file_text_or_empty(rule));
        for (size_t index = 1; index < words.count; index++)
            if (strcmp(words.items[index], own) != 0)
                names_add(paths, words.items[index]);
    }
    return true;
}

static bool check_paths(const struct user_file *file, const struct tree *tree,
                        struct error *error) {
    if (!is_cxx(file->path) && !path_has_extension(file->path, " .c "))
        return failure(error, ERROR_INPUT, "%s: a problem's name must end in .c or .cpp",
                       file->path);
    if (file_is_special(file->path))
        return failure(error, ERROR_INPUT, "%s must be a regular file, as the run keeps a copy",
                       file->path);
    FOR_EACH (folder, file->includes)
        if (!file_is_folder(tree_path(tree, *folder)))
            return failure(error, ERROR_INPUT, "--include: %s is not a folder", *folder);
    return true;
}

static bool check_linked_files(const struct user_file *file, const struct tree *tree,
                               struct error *error) {
    FOR_EACH (word, file->link)
        if (**word != '-' && !file_exists(tree_path(tree, *word)) &&
            (is_source(*word) || path_has_extension(*word, " .o .a .so ") || is_file(NULL, *word)))
            return failure(error, ERROR_INPUT, "--link: there is no file %s", *word);
    return true;
}

static bool add_header(struct user_file *file, const struct tree *tree, const char *path,
                       struct error *error) {
    bool known = strcmp(path_absolute(path), path_absolute(file->path)) == 0;
    FOR_EACH (other, file->headers)
        known |= strcmp(path_absolute(path), path_absolute(other->path)) == 0;
    if (known)
        return true;
    PUSH(file->headers, (struct header){.path = path});
    return file_read(tree_path(tree, path), &file->headers.items[file->headers.count - 1].text,
                     error);
}

bool problem_read(struct user_file *file, const struct toolchain *toolchain, struct error *error) {
    const struct tree *tree = toolchain->tree;
    struct names paths = {0};
    if (!check_paths(file, tree, error) || !check_linked_files(file, tree, error) ||
        !file_read(file->path, &file->text, error))
        return false;
    if (!file_text_body(&file->text))
        return failure(error, ERROR_INPUT, "%s: %s", file->path, FILE_NOT_UTF8);
    if (!problem_list_sources(file, toolchain, false, &paths, error))
        return false;
    FOR_EACH (word, file->link)
        if (is_file(tree, *word))
            PUSH(paths, *word);
    file->headers.count = 0; /* a stored plan has listed them too */
    FOR_EACH (path, paths)
        if (!add_header(file, tree, tree_users_path(tree, *path), error))
            return false;
    return true;
}

/* The loader does not look where the linker did, so it is told the folder of a shared library. With
 * the old kind of tag it looks there even before LD_LIBRARY_PATH, which may hold another version.
 */
static void add_link_words(const struct user_file *file, const struct tree *tree,
                           struct names *words) {
    FOR_EACH (word, file->link) {
        const bool is_shared = is_file(tree, *word) && strstr(path_name(*word), ".so");
        const char *folder = is_shared                                ? path_folder(*word)
                             : text_starts_with(*word, "-L")          ? *word + 2
                             : file_is_folder(tree_path(tree, *word)) ? *word
                                                                      : "";
        if (!is_file(tree, *word))
            PUSH(*words, tree_redirect(tree, *word));
        else if (!is_source(*word))
            PUSH(*words, path_absolute(tree_path(tree, *word)));
        if (*folder) {
            names_add_words(words, "-Wl,--disable-new-dtags -Xlinker -rpath -Xlinker");
            PUSH(*words, path_absolute(tree_path(tree, folder)));
        }
    }
}

static void blame_link(const struct user_file *file, struct error *error) {
    const char *name = program_undefined_name(error);
    if (name && strstr(error->message, "snakebench_the_problem"))
        error_set(error, ERROR_INPUT,
                  "%s declares no problem: it needs SNAKEBENCH_PROBLEM = {...}; from "
                  "<snakebench/problem.h>",
                  file->path);
    else if (name)
        error_set(error, ERROR_INPUT,
                  "%s needs %s, which nothing defines; name its source or library, as in "
                  "--link 'more.c -lz'",
                  file->path, name);
    else if (error->kind == ERROR_INPUT)
        error_prefix(error, "%s does not link", file->path);
}

struct program *problem_compile(const struct user_file *file, const struct toolchain *toolchain,
                                struct error *error) {
    const char *own_headers = path_installed("include", error);
    struct source adapter = {.path = path_of_data("adapters/problem.c", error),
                             .options = text_format("-w %s", this_build.language_flags)};
    if (!own_headers || !adapter.path || !check_linked_files(file, toolchain->tree, error))
        return NULL;
    struct sources sources = sources_of(file, toolchain->tree, own_headers);
    struct names files = {0};
    PUSH(adapter.words, text_format("-I%s", own_headers));
    PUSH(sources, adapter);
    if (!sources_compile(toolchain, &sources, &files, error)) {
        blame(file, error);
        return NULL;
    }
    add_link_words(file, toolchain->tree, &files);
    bool has_cxx = false;
    FOR_EACH (source, sources)
        has_cxx |= source->is_cxx;
    struct program *program = program_link(toolchain, has_cxx, files, error);
    if (program)
        program->from_user = true;
    else
        blame_link(file, error);
    return program;
}

/* Compiling a user's problem: its file, what --link names, and adapters/problem.c. */
#include "bench/harness/user_problem/user_problem.h"

#include "bench/harness/support/build.h"
#include "bench/harness/support/git.h"
#include "bench/harness/support/path.h"
#include "bench/harness/support/scratch.h"

static bool is_cxx(const char *path) {
    return path_has_extension(path, " .cpp .cc .cxx .c++ .C ");
}

static bool is_source(const char *path) {
    return is_cxx(path) || path_has_extension(path, " .c .s .S ");
}

/* Of a word of --link. Any other is an option, or an option's value. */
static bool is_file(const char *word) {
    return file_exists(word) && !file_is_special(word);
}

static struct names sources_of(const struct user_file *file) {
    struct names sources = {0};
    PUSH(sources, file->path);
    FOR_EACH (word, file->link)
        if (is_file(*word) && is_source(*word))
            PUSH(sources, *word);
    return sources;
}

/* Options among the words of --link go to the compiler too, as pkg-config gives both kinds. */
static struct compilation compilation_of(const struct user_file *file, const char *source,
                                         const struct toolchain *toolchain, const char *options,
                                         const char *own_headers) {
    struct compilation compilation = {
        .command = is_cxx(source) ? toolchain->cxx : toolchain->cc,
        .options =
            text_format("%s %s -g1 %s %s",
                        is_cxx(source) ? "-std=gnu++20" : "-Werror=implicit-function-declaration",
                        this_build.debug_flags, toolchain->flags, options)};
    PUSH(compilation.files, text_format("-I%s", own_headers));
    FOR_EACH (folder, file->includes)
        PUSH(compilation.files, text_format("-I%s", path_as_operand(*folder)));
    FOR_EACH (word, file->link)
        if (!is_file(*word))
            PUSH(compilation.files, *word);
    PUSH(compilation.files, path_as_operand(source));
    return compilation;
}

static bool blame(const struct user_file *file, struct error *error) {
    return error->kind == ERROR_INPUT && failure_within(error, "%s does not compile", file->path);
}

static bool add_header(struct user_file *file, const char *path, struct error *error) {
    bool known = strcmp(path_absolute(path), path_absolute(file->path)) == 0;
    FOR_EACH (other, file->headers)
        known |= strcmp(path_absolute(path), path_absolute(other->path)) == 0;
    if (known)
        return true;
    PUSH(file->headers, (struct header){.path = path});
    return file_read(path, &file->headers.items[file->headers.count - 1].text, error);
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

static bool check_paths(const struct user_file *file, struct error *error) {
    if (!is_cxx(file->path) && !path_has_extension(file->path, " .c "))
        return failure(error, ERROR_INPUT, "%s: a problem's name must end in .c or .cpp",
                       file->path);
    if (file_is_special(file->path))
        return failure(error, ERROR_INPUT, "%s must be a regular file, as the run keeps a copy",
                       file->path);
    FOR_EACH (folder, file->includes)
        if (!file_is_folder(*folder))
            return failure(error, ERROR_INPUT, "--include: %s is not a folder", *folder);
    FOR_EACH (word, file->link)
        if (**word != '-' && !file_exists(*word) &&
            (is_source(*word) || path_has_extension(*word, " .o .a .so ")))
            return failure(error, ERROR_INPUT, "--link: there is no file %s", *word);
    return true;
}

bool sources_read(struct user_file *file, const struct toolchain *toolchain, struct error *error) {
    const char *own_headers = path_installed("include", error), *scratch = folder_scratch(error);
    const char *own =
        own_headers ? path_resolve(path_join(own_headers, "snakebench/problem.h"), error) : NULL;
    if (!own || !scratch || !check_paths(file, error) || !file_read(file->path, &file->text, error))
        return false;
    if (!file_text_body(&file->text))
        return failure(error, ERROR_INPUT, "%s: %s", file->path, FILE_NOT_UTF8);
    const struct names sources = sources_of(file);
    file->headers.count = 0; /* a stored plan has listed them too */
    file->language = "C";
    FOR_EACH (source, sources) {
        struct compilation listing =
            compilation_of(file, *source, toolchain, "-MM -MT - -w", own_headers);
        struct file_text rule = {.data = ""};
        listing.output = text_format("%s/rule-%td", scratch, source - sources.items);
        if (!toolchain_run_one(listing, error))
            return blame(file, error);
        if (file_exists(listing.output) && !file_read(listing.output, &rule, error))
            return false;
        const struct names words = words_of_rule(rule.data);
        for (size_t index = 1; index < words.count; index++) {
            const char *whole = path_resolve(words.items[index], error);
            if (!whole || (strcmp(whole, own) != 0 && !add_header(file, words.items[index], error)))
                return false;
        }
        file->language = is_cxx(*source) ? "C++" : file->language;
    }
    FOR_EACH (word, file->link)
        if (is_file(*word) && !add_header(file, *word, error))
            return false;
    return true;
}

/* What git does not track, such as a library that was built there, is the same on both sides. */
static const char *as_committed(const char *path, const char *top, const char *copy, FILE *log) {
    struct error absent;
    const char *whole = path_resolve(path, &absent), *below = path_join(top, "");
    if (!whole || !text_starts_with(path_join(whole, ""), below))
        return path;
    const char *committed = text_format("%s%s", copy, whole + strlen(below) - 1);
    if (!file_exists(committed))
        fprintf(log, "The revision lacks %s, so both sides get it as it is now.\n", path);
    return file_exists(committed) ? committed : path;
}

/* So that __FILE__, as in `assert`, is the same on both sides. */
static void add_path_map(struct names *options, const char *committed, const char *now) {
    size_t from = strlen(committed), to = strlen(now);
    for (; from > 0 && to > 0 && committed[from - 1] == now[to - 1]; from--)
        to--;
    if (from > 0)
        PUSH(*options,
             text_format("-fmacro-prefix-map=%.*s=%.*s", (int)from, committed, (int)to, now));
}

static bool move_to_commit(struct user_file *file, const char *commit, struct error *error) {
    const char *top = git_find_top(path_folder(file->path), error);
    const char *copy = top ? git_extract(top, commit, error) : NULL, *now = file->path;
    if (!copy)
        return false;
    struct names includes = {0}, link = {0};
    FOR_EACH (folder, file->includes)
        PUSH(includes, as_committed(*folder, top, copy, stderr));
    FOR_EACH (word, file->link) {
        const size_t option =
            text_starts_with(*word, "-I") || text_starts_with(*word, "-L") ? 2 : 0;
        PUSH(link, text_format("%.*s%s", (int)option, *word,
                               as_committed(*word + option, top, copy, stderr)));
    }
    file->includes = includes;
    file->path = text_format("%s%s", copy, path_resolve(now, error) + strlen(top));
    add_path_map(&link, file->path, now);
    file->link = link;
    return file_exists(file->path) || failure(error, ERROR_INPUT, "the revision has no %s", now);
}

/* The loader does not look where the linker did, so it is told the folder of a shared library. */
static void add_link_words(const struct user_file *file, struct names *words) {
    FOR_EACH (word, file->link) {
        const bool is_shared = is_file(*word) && strstr(path_name(*word), ".so");
        const char *folder = is_shared                       ? path_folder(*word)
                             : text_starts_with(*word, "-L") ? *word + 2
                             : file_is_folder(*word)         ? *word
                                                             : "";
        if (!is_file(*word) || !is_source(*word))
            PUSH(*words, is_file(*word) ? path_absolute(*word) : *word);
        if (*folder) {
            names_add_words(words, "-Xlinker -rpath -Xlinker");
            PUSH(*words, path_absolute(folder));
        }
    }
}

static bool blame_link(const struct user_file *file, struct error *error) {
    const char *name = toolchain_undefined_name(error);
    if (name && strstr(error->message, "snakebench_the_problem"))
        return failure(error, ERROR_INPUT,
                       "%s declares no problem: it needs SNAKEBENCH_PROBLEM = {...}; from "
                       "<snakebench/problem.h>",
                       file->path);
    if (name)
        return failure(error, ERROR_INPUT,
                       "%s needs %s, which nothing defines; name its source or library, as in "
                       "--link 'more.c -lz'",
                       file->path, name);
    return error->kind == ERROR_INPUT && failure_within(error, "%s does not link", file->path);
}

struct program *sources_compile(const struct user_file *file, const struct toolchain *toolchain,
                                const char *commit, struct error *error) {
    static uint32_t programs;
    struct user_file moved = *file;
    const char *scratch = folder_scratch(error), *own_headers = path_installed("include", error);
    const char *adapter = path_of_data("adapters/problem.c", error);
    if (!scratch || !own_headers || !adapter || (commit && !move_to_commit(&moved, commit, error)))
        return NULL;
    struct names sources = sources_of(&moved);
    struct compilations all = {0};
    struct compilation link = {.command = strcmp(file->language, "C") == 0 ? toolchain->cc
                                                                           : toolchain->cxx,
                               .options = text_format("%s -pthread", toolchain->flags),
                               .output = text_format("%s/problem-%u", scratch, ++programs)};
    FOR_EACH (source, sources)
        PUSH(all, compilation_of(&moved, *source, toolchain, "-c", own_headers));
    PUSH(all, compilation_of(&(struct user_file){0}, adapter, toolchain,
                             text_format("-c -w %s", this_build.language_flags), own_headers));
    FOR_EACH_MUTABLE (compilation, all) {
        compilation->output = text_format("%s-%td.o", link.output, compilation - all.items);
        PUSH(link.files, compilation->output);
    }
    add_link_words(&moved, &link.files);
    struct program *program = arena_allocate(1, sizeof *program);
    *program =
        (struct program){.commit = commit, .from_user = true, .sanitized = toolchain->sanitized};
    const bool ok = (toolchain_run(&all, error) || blame(file, error)) &&
                    (toolchain_link(&link, program, error) || blame_link(file, error));
    return ok ? program : NULL;
}

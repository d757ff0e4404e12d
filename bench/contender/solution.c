/* Turns a solution into a module: the adapter, the solution as it is, and one call. Its own symbols
 * stay hidden, so its `main` and its helpers clash with nothing. */
#include "bench/contender/solution.h"

#include <ctype.h>

#include "bench/support/path.h"
#include "bench/support/scratch.h"
#include "gen/board_file.h"
#include "solvers/registry.h"

/* The heap to expect of code whose needs are unknown. */
enum { SOLUTION_BYTES_PER_CELL = 32 };

static const struct language {
    const char *extensions, *adapter;
    bool is_cxx;
    const char *flags, *link_flags;
} languages[] = {
    /* gnu89 inline gives a plain `inline` helper a body to link against. */
    {" .c ", "adapters/c.h", false,
     "-x c -std=gnu11 -fgnu89-inline -Werror=implicit-function-declaration", ""},
    /* With its own copy of libstdc++, its `new` goes through the heap meter too. */
    {" .cpp .cc .cxx .c++ .C ", "adapters/cpp.hpp", true, "-x c++ -std=gnu++20",
     "-static-libstdc++ -Wl,--exclude-libs,ALL"},
};

struct unit {
    const char *path, *source; /* the user's */
    const struct language *language;
    const char *compiler, *flags;
    const char *adapter, *file;
};

static const struct language *language_of(const char *path) {
    const char *extension = text_format(" %s ", path_name(path) + strlen(path_stem(path)));
    for (size_t index = 0; index < COUNT_OF(languages); index++)
        if (strstr(languages[index].extensions, extension))
            return &languages[index];
    return NULL;
}

/* #line makes the compiler's messages point at the user's own file. */
static bool write_unit(const struct unit *unit, const struct puzzle *puzzle, struct error *error) {
    struct file_writer writer;
    if (!file_begin(&writer, unit->file, error))
        return false;
    fputs("#line 1 \"", writer.stream);
    for (const char *at = unit->path; *at; at++)
        fprintf(writer.stream, "\\%03o", (unsigned char)*at);
    fprintf(writer.stream, "\"\n%s\n\n", unit->source);
    if (puzzle)
        fprintf(writer.stream, "#line 1 \"the call of %s\"\nSNAKEBENCH_CALL(%s)\n",
                puzzle->leetcode_function, puzzle->leetcode_function);
    return file_commit(&writer, error);
}

static struct compilation compilation_of(const struct unit *unit, const char *options,
                                         const char *extension) {
    struct compilation compilation = {
        .command = unit->compiler,
        .options = text_format("%s %s %s", unit->flags, unit->language->flags, options),
        .output = text_format("%s%s", unit->file, extension)};
    PUSH(compilation.files, "-include");
    PUSH(compilation.files, unit->adapter);
    PUSH(compilation.files, unit->file);
    return compilation;
}

static bool run_compiler(const struct unit *unit, struct compilation compilation,
                         struct error *error) {
    return toolchain_run(&(struct compilations){.items = &compilation, .count = 1}, NULL, error) ||
           failure_within(error, "%s does not compile", unit->path);
}

static bool is_name_character(char character) {
    return isalnum((unsigned char)character) || character == '_';
}

static bool has_function(const char *code, const char *name) {
    for (const char *at = code; (at = strstr(at, name)); at++) {
        const char *after = at + strlen(name);
        if ((at == code || !is_name_character(at[-1])) && after[strspn(after, " \t\r\n")] == '(')
            return true;
    }
    return false;
}

/* Looks at the preprocessed code, which has no comments and no disabled parts. */
static const struct puzzle *find_puzzle(const struct unit *unit, const struct puzzle *chosen,
                                        struct error *error) {
    const struct compilation preprocess = compilation_of(unit, "-E -P -w", ".i");
    struct file_text code;
    if (!write_unit(unit, NULL, error) || !run_compiler(unit, preprocess, error) ||
        !file_read(preprocess.output, &code, error))
        return NULL;
    const struct puzzle *found = NULL;
    size_t count = 0;
    error_set(error, ERROR_INPUT, "%s must define one of these functions:", unit->path);
    for (const struct puzzle *const *puzzle = puzzles; *puzzle; puzzle++) {
        if (chosen && chosen != *puzzle)
            continue;
        error_append(error, " %s (%s)", (*puzzle)->leetcode_function, (*puzzle)->name);
        if (has_function(code.data, (*puzzle)->leetcode_function)) {
            found = *puzzle;
            count++;
        }
    }
    if (count > 1)
        error_append(error, "; it has several, so choose with --puzzle");
    return count == 1 ? found : NULL;
}

static bool open_unit(const struct solution *solution, const struct toolchain *toolchain,
                      struct unit *unit, struct error *error) {
    static uint32_t opened;
    const char *path = solution->path;
    *unit = (struct unit){.path = path,
                          .source = file_text_body(&solution->text),
                          .language = language_of(path),
                          .flags = toolchain->flags};
    if (!unit->language)
        return failure(error, ERROR_INPUT, "%s: a solver's name must end in .c or .cpp", path);
    if (!unit->source)
        return failure(error, ERROR_INPUT, "%s: %s", path, FILE_NOT_UTF8);
    const char *scratch = folder_scratch(error);
    if (!scratch || !(unit->adapter = path_of_data(unit->language->adapter, error)))
        return false;
    unit->compiler = unit->language->is_cxx ? toolchain->cxx : toolchain->cc;
    unit->file = text_format("%s/solver-%u", scratch, ++opened);
    return true;
}

bool solution_find_puzzle(struct solution *solution, const struct toolchain *toolchain,
                          struct error *error) {
    struct unit unit;
    return open_unit(solution, toolchain, &unit, error) &&
           (solution->puzzle = find_puzzle(&unit, solution->puzzle, error));
}

/* If it also fails without the call, as with a missing brace, that message is the clearer. */
static bool blame(const struct unit *unit, struct error *error) {
    error_prefix(error, "%s does not compile", unit->path);
    if (write_unit(unit, NULL, error))
        run_compiler(unit, compilation_of(unit, "-fsyntax-only -w", ".o"), error);
    return false;
}

bool solutions_compile(const struct solutions *solutions, const struct toolchain *toolchain,
                       uint32_t layouts, struct contenders *contenders, struct error *error) {
    struct unit *units = arena_allocate(solutions->count, sizeof *units);
    struct compilations objects = {0};
    FOR_EACH (solution, *solutions) {
        struct unit *unit = &units[objects.count];
        if (!open_unit(solution, toolchain, unit, error) ||
            !write_unit(unit, solution->puzzle, error))
            return false;
        PUSH(objects, compilation_of(unit, "-c", ".o"));
    }
    size_t failed = objects.count;
    if (!toolchain_run(&objects, &failed, error))
        return failed < objects.count && blame(&units[failed], error);
    for (size_t index = 0; index < objects.count; index++) {
        const struct unit *unit = &units[index];
        struct module *module = arena_allocate(1, sizeof *module);
        struct compilation link = {
            .command = unit->compiler,
            .options = text_format("%s %s", unit->flags, unit->language->link_flags),
            .output = unit->file};
        PUSH(link.files, objects.items[index].output);
        if (!toolchain_link(&link, layouts, module, error))
            return failure_within(error, "%s does not compile", unit->path);
        PUSH(*contenders, (struct contender){path_stem(unit->path), solutions->items[index].puzzle,
                                             ROLE_USER, module, SOLUTION_BYTES_PER_CELL, ""});
    }
    return true;
}

/* Turns a LeetCode solution into a shared object: the adapter, the solution as it is, and one call.
 * Its own symbols stay hidden, so its `main` and its helpers clash with nothing. */
#include <ctype.h>
#include <string.h>

#include "bench/contender/contender.h"
#include "bench/support/arena.h"
#include "bench/support/build.h"
#include "bench/support/child.h"
#include "bench/support/file.h"
#include "bench/support/path.h"
#include "bench/support/scratch.h"
#include "gen/board_file.h"
#include "solvers/registry.h"

enum { COMPILE_SECONDS = 120 };

static const struct language {
    const char *extensions, *adapter;
    const char *const *compiler;
    const char *flags;
} languages[] = {
    /* gnu89 inline gives a plain `inline` helper a body to link against. */
    {" .c ", "adapters/c.h", &this_build.cc,
     "-x c -std=gnu11 -fgnu89-inline -Werror=implicit-function-declaration"},
    /* With its own copy of libstdc++, its `new` goes through the heap meter too. */
    {" .cpp .cc .cxx .c++ .C ", "adapters/cpp.hpp", &this_build.cxx,
     "-x c++ -std=gnu++20 -static-libstdc++ -Wl,--exclude-libs,ALL"},
};

struct unit {
    const char *path, *source; /* the user's */
    const struct language *language;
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

/* `options` holds no user's text, so it can be split at spaces. */
static bool run_compiler(const struct unit *unit, const char *options, const char *output,
                         struct error *error) {
    const char **arguments = NULL;
    size_t count = 0;
    char *words = text_format("%s %s %s %s", *unit->language->compiler, this_build.flags,
                              unit->language->flags, options);
    for (const char *word = strtok(words, " "); word; word = strtok(NULL, " "))
        APPEND(arguments, count, word);
    const char *const rest[] = {"-include", unit->adapter, unit->file, "-o", output, "-lm", NULL};
    for (size_t index = 0; index < COUNT_OF(rest); index++)
        APPEND(arguments, count, rest[index]);

    struct child_result result;
    if (!child_try(&(struct child){.arguments = arguments, .limits.seconds = COMPILE_SECONDS},
                   &result, error))
        return false;
    return result.succeeded ||
           failure(error, ERROR_INPUT, "%s does not compile: %s %s\n%s", unit->path,
                   *unit->language->compiler, result.ending, result.errors);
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
    const char *preprocessed = text_format("%s.i", unit->file);
    struct file_text code;
    if (!write_unit(unit, NULL, error) || !run_compiler(unit, "-E -P -w", preprocessed, error) ||
        !file_read(preprocessed, &code, error))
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

bool contender_compile(const char *path, const struct puzzle *puzzle, struct contender *contender,
                       struct error *error) {
    static uint32_t compiled;
    struct file_text text;
    if (!file_read(path, &text, error))
        return false;
    struct unit unit = {
        .path = path, .source = file_text_body(&text), .language = language_of(path)};
    if (!unit.language)
        return failure(error, ERROR_INPUT, "%s: a solver's name must end in .c or .cpp", path);
    if (!unit.source)
        return failure(error, ERROR_INPUT, "%s: %s", path, FILE_NOT_UTF8);
    const char *scratch = folder_scratch(error);
    if (!scratch || !(unit.adapter = path_of_data(unit.language->adapter, error)))
        return false;
    unit.file = text_format("%s/solver-%u", scratch, ++compiled);

    *contender = (struct contender){.name = path_stem(path),
                                    .puzzle = find_puzzle(&unit, puzzle, error),
                                    .library = text_format("%s.so", unit.file)};
    if (!contender->puzzle || !write_unit(&unit, contender->puzzle, error))
        return false;
    if (run_compiler(&unit, text_format("-shared -Wl,-Bsymbolic %s", this_build.wrap_flags),
                     contender->library, error))
        return true;
    /* If it also fails without the call, as with a missing brace, that is the clearer message. */
    if (write_unit(&unit, NULL, error))
        run_compiler(&unit, "-fsyntax-only -w", contender->library, error);
    return false;
}

#include "bench/harness/contender/toolchain.h"

#include "bench/harness/support/build.h"
#include "bench/harness/support/child.h"
#include "bench/harness/support/scratch.h"

enum { COMPILE_SECONDS = 120 };

struct toolchain toolchain_own(void) {
    return (struct toolchain){
        "", this_build.compiler, this_build.cc, this_build.cxx, this_build.flags, false, NULL};
}

/* The compiler runs with LC_ALL=C, because snakebench parses its messages. */
static struct child child_of(const struct compilation *compilation) {
    struct names words = {0};
    names_add_words(&words, text_format("%s %s", compilation->command, compilation->options));
    FOR_EACH (file, compilation->files)
        PUSH(words, *file);
    if (compilation->output) {
        PUSH(words, "-o");
        PUSH(words, compilation->output);
    }
    PUSH(words, NULL);
    return (struct child){.arguments = words.items,
                          .tree = compilation->tree,
                          .settings = {"LC_ALL=C"},
                          .limits.seconds = COMPILE_SECONDS};
}

static bool check(const char *command, const struct child_result *result, struct error *error) {
    return result->succeeded ||
           (scratch_check_room(result->errors, error) &&
            failure(error, ERROR_INPUT, "%s %s\n%s", command, result->ending, result->errors));
}

const char *toolchain_ask(struct compilation compilation, struct error *error) {
    const struct child child = child_of(&compilation);
    struct child_result result;
    return child_try(&child, &result, error) && check(compilation.command, &result, error)
               ? result.output
               : NULL;
}

static const char *ask(const struct toolchain *toolchain, const char *options,
                       struct error *error) {
    return toolchain_ask((struct compilation){.command = toolchain->cc, .options = options}, error);
}

const char *toolchain_identity(const struct toolchain *toolchain, struct error *error) {
    const char *macros =
        ask(toolchain, text_format("%s -dM -E -x c /dev/null", toolchain->flags), error);
    return macros ? text_format("%s\n%s\n%s\n%s", toolchain->compiler, toolchain->cc,
                                toolchain->flags, macros)
                  : NULL;
}

/* Guesses the C++ compiler from the C one: /opt/clang/bin/clang-18 gives .../bin/clang++-18. */
static const char *cxx_beside(const char *cc) {
    static const char *const drivers[][2] = {{"clang", "clang++"}, {"gcc", "g++"}, {"cc", "c++"}};
    const char *name = cc;
    for (const char *at = cc; *at; at++)
        name = *at == '/' || *at == ' ' ? at + 1 : name;
    for (size_t index = 0; index < COUNT_OF(drivers); index++) {
        const char *found = strstr(name, drivers[index][0]);
        if (found)
            return text_format("%.*s%s%s", (int)(found - cc), cc, drivers[index][1],
                               found + strlen(drivers[index][0]));
    }
    return cc;
}

/* Adds the same flags as mk/build.mk does, and -O2 unless the user chose a level. */
bool toolchain_parse(const char *text, struct toolchain *toolchain, struct error *error) {
    const char *command = text + strspn(text, " "), *flags = strstr(command, " -");
    flags = flags ? flags : command + strlen(command);
    *toolchain = (struct toolchain){.name = text,
                                    .cc = text_format("%.*s", (int)(flags - command), command)};
    if (*command == '-' || !*command)
        return failure(error, ERROR_INPUT, "--build '%s': name the compiler first, as in 'gcc -O3'",
                       text);
    const char *version = ask(toolchain, "--version", error);
    if (version) {
        toolchain->compiler = text_format("%.*s", (int)strcspn(version, "\n"), version);
        toolchain->cxx = cxx_beside(toolchain->cc);
        const bool is_gcc = !strstr(toolchain->compiler, "clang");
        toolchain->flags = strstr(flags, " -O") ? flags + 1 : text_format("-O2%s", flags);
        if (is_gcc)
            toolchain->flags = text_format("%s %s", toolchain->flags, this_build.gcc_flags);
        if (strstr(flags, " -g"))
            toolchain->flags = text_format("%s %s", toolchain->flags, this_build.debug_flags);
    }
    return (version && toolchain_identity(toolchain, error)) ||
           failure_within(error, "--build '%s'", text);
}

struct toolchain toolchain_sanitized(const struct toolchain *toolchain) {
    struct toolchain sanitized = *toolchain;
    sanitized.sanitized = true;
    sanitized.flags = text_format("%s %s", toolchain->flags, this_build.sanitizer_flags);
    return sanitized;
}

bool toolchain_run(const struct compilations *compilations, struct error *error) {
    const size_t count = compilations->count;
    struct child *children = arena_allocate(count, sizeof *children);
    struct child_result *results = arena_allocate(count, sizeof *results);
    const char *scratch = folder_scratch(error);
    if (!scratch)
        return false;
    for (size_t index = 0; index < count; index++) {
        children[index] = child_of(&compilations->items[index]);
        /* A compiler that is killed leaves its temporary files behind. */
        children[index].settings[1] = text_format("TMPDIR=%s", scratch);
    }
    bool ok = child_try_all(children, count, results, error);
    for (size_t index = 0; ok && index < count; index++)
        ok = check(compilations->items[index].command, &results[index], error);
    return ok;
}

bool toolchain_run_one(struct compilation compilation, struct error *error) {
    return toolchain_run(&(struct compilations){.items = &compilation, .count = 1}, error);
}

#include "bench/contender/toolchain.h"

#include "bench/support/build.h"
#include "bench/support/child.h"
#include "bench/support/path.h"

enum { COMPILE_SECONDS = 120 };

struct toolchain toolchain_own(void) {
    return (struct toolchain){"", this_build.compiler, this_build.cc, this_build.cxx,
                              this_build.flags};
}

/* Returns what the compiler printed, or NULL. */
static const char *run_words(struct names words, const char *command, struct error *error) {
    PUSH(words, NULL);
    struct child_result result;
    if (!child_try(&(struct child){.arguments = words.items, .limits.seconds = COMPILE_SECONDS},
                   &result, error))
        return NULL;
    if (result.succeeded)
        return result.output;
    error_set(error, ERROR_INPUT, "%s %s\n%s", command, result.ending, result.errors);
    return NULL;
}

static const char *ask(const struct toolchain *toolchain, const char *options,
                       struct error *error) {
    struct names words = {0};
    names_add_words(&words, text_format("%s %s", toolchain->cc, options));
    return run_words(words, toolchain->cc, error);
}

const char *toolchain_identity(const struct toolchain *toolchain, struct error *error) {
    const char *macros =
        ask(toolchain, text_format("%s -dM -E -x c /dev/null", toolchain->flags), error);
    return macros ? text_format("%s\n%s\n%s\n%s", toolchain->compiler, toolchain->cc,
                                toolchain->flags, macros)
                  : NULL;
}

/* Only the file's own name changes: /opt/clang-18/bin/clang-18 gives .../bin/clang++-18. */
static const char *cxx_beside(const char *cc) {
    static const char *const twins[][2] = {{"clang", "clang++"}, {"gcc", "g++"}, {"cc", "c++"}};
    const char *name = cc;
    for (const char *at = cc; *at; at++)
        name = *at == '/' || *at == ' ' ? at + 1 : name;
    for (size_t index = 0; index < COUNT_OF(twins); index++) {
        const char *found = strstr(name, twins[index][0]);
        if (found)
            return text_format("%.*s%s%s", (int)(found - cc), cc, twins[index][1],
                               found + strlen(twins[index][0]));
    }
    return cc;
}

/* It gets the flags that mk/build.mk adds, and -O2 unless the user chose a level. */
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
        toolchain->flags =
            text_format("%s%s -fPIC -fvisibility=hidden%s", strstr(flags, " -O") ? "" : "-O2",
                        flags, strstr(toolchain->compiler, "clang") ? "" : " -fno-ipa-icf");
    }
    return (version && toolchain_identity(toolchain, error)) ||
           failure_within(error, "--build '%s'", text);
}

bool toolchain_run(const struct compilation *compilation, const char *output, struct error *error) {
    struct names words = {0};
    names_add_words(&words, compilation->command);
    names_add_words(&words, compilation->options);
    FOR_EACH (file, compilation->files)
        PUSH(words, *file);
    PUSH(words, "-o");
    PUSH(words, output);
    return run_words(words, compilation->command, error) != NULL;
}

bool toolchain_link(const struct compilation *objects, const char *stem, uint32_t layouts,
                    struct module *module, struct error *error) {
    const char *padding = path_of_data("adapters/padding.S", error);
    if (!padding)
        return false;
    for (uint32_t layout = 0; layout < layouts; layout++) {
        struct compilation link = {.command = objects->command,
                                   .options =
                                       text_format("%s %s -DPADDING=%u", objects->options,
                                                   this_build.module_flags, layout * LAYOUT_STEP)};
        PUSH(link.files, padding);
        FOR_EACH (file, objects->files)
            PUSH(link.files, *file);
        PUSH(link.files, "-lm");
        module->files[layout] = text_format("%s-%u.so", stem, layout * LAYOUT_STEP);
        if (!toolchain_run(&link, module->files[layout], error))
            return false;
    }
    return true;
}

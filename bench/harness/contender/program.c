#include "bench/harness/contender/program.h"

#include <unistd.h>

#include "bench/harness/support/build.h"
#include "bench/harness/support/path.h"
#include "bench/harness/support/scratch.h"

/* Returns a scratch path that is unique even among forked processes, or NULL on failure. */
static const char *fresh_path(const char *extension, struct error *error) {
    static uint32_t count;
    const char *scratch = folder_scratch(error);
    return scratch ? text_format("%s/built-%d-%u%s", scratch, getpid(), ++count, extension) : NULL;
}

struct compilation source_compilation(const struct toolchain *toolchain, struct source source,
                                      const char *mode, const char *output) {
    struct compilation compilation = {
        .command = source.is_cxx ? toolchain->cxx : toolchain->cc,
        .options = text_format("%s %s %s %s", source.defaults ? source.defaults : "",
                               toolchain->flags, source.options ? source.options : "", mode),
        .output = output,
        .tree = toolchain->tree};
    names_append(&compilation.files, source.words);
    PUSH(compilation.files, path_as_operand(source.path));
    return compilation;
}

bool sources_compile(const struct toolchain *toolchain, const struct sources *sources,
                     struct names *objects, struct error *error) {
    struct compilations all = {0};
    FOR_EACH (source, *sources) {
        const char *object = fresh_path(".o", error);
        if (!object)
            return false;
        PUSH(all, source_compilation(toolchain, *source, "-c", object));
        PUSH(*objects, object);
    }
    return toolchain_run(&all, error);
}

/* A program at a random address may land in AddressSanitizer's own range, so one that has the
 * sanitizer gets a fixed address. */
static struct program *program_of(const struct toolchain *toolchain, bool is_cxx,
                                  struct names files, const char *executable, struct error *error) {
    const char *command = is_cxx ? toolchain->cxx : toolchain->cc;
    struct names words = names_split(text_format("%s %s", command, toolchain->flags), " ");
    names_append(&words, files);
    if (names_have(&words, "-static") || names_have(&words, "-static-pie")) {
        error_set(
            error, ERROR_INPUT,
            "-static cannot be used, as the timer is a shared library; name each archive instead");
        return NULL;
    }
    const char *runner = path_of_library("runner.so", error);
    struct compilation *link = arena_allocate(1, sizeof *link);
    *link = (struct compilation){
        .command = command,
        .options = text_format("%s -pthread %s%s", toolchain->flags, this_build.link_flags,
                               strstr(toolchain->flags, "-fsanitize=address") ? " -no-pie" : ""),
        .output = executable,
        .tree = toolchain->tree};
    names_append(&link->files, files);
    PUSH(link->files, runner);
    PUSH(link->files, "-lm");
    struct program *program = arena_allocate(1, sizeof *program);
    *program = (struct program){.file = executable,
                                .link = link,
                                .tree = toolchain->tree,
                                .sanitized = toolchain->sanitized};
    return runner && executable ? program : NULL;
}

struct program *program_link(const struct toolchain *toolchain, bool is_cxx, struct names files,
                             struct error *error) {
    struct program *program = program_of(toolchain, is_cxx, files, fresh_path("", error), error);
    return program && scratch_check_runnable(error) && toolchain_run_one(*program->link, error)
               ? program
               : NULL;
}

struct program *program_adopt(const struct toolchain *toolchain, struct names files,
                              const char *executable, struct error *error) {
    return program_of(toolchain, false, files, executable, error);
}

/* Knows the messages of GNU ld, gold, lld and mold. */
const char *program_undefined_name(const struct error *error) {
    static const char *const openings[] = {"undefined reference to ",
                                           "undefined symbol: ", "undefined hidden symbol: "};
    for (size_t index = 0; error->kind == ERROR_INPUT && index < COUNT_OF(openings); index++) {
        const char *name = strstr(error->message, openings[index]);
        if (!name)
            continue;
        name += strlen(openings[index]);
        name += strspn(name, "`'");
        return text_format("%.*s", (int)strcspn(name, "'(\n"), name);
    }
    return NULL;
}

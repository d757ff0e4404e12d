/* The puzzles' variants as a program: the one that was built with snakebench, or one of another
 * compiler. What that compiles is kept in the user's cache, and used again. */
#include "bench/puzzles/puzzle.h"

#include <stdlib.h>

#include "bench/harness/contender/program.h"
#include "bench/harness/store/folder.h"
#include "bench/harness/support/build.h"
#include "bench/harness/support/path.h"

/* Lies beside a folder of objects once they are all there. */
#define WHOLE_FILE "whole"

/* The installed program is already linked, so that a machine without a compiler can run it. The
 * sanitized one is an empty file if the compiler had no sanitizer. */
static const struct program *installed_program(const struct toolchain *toolchain,
                                               struct error *error) {
    const char *folder = path_installed("lib/snakebench", error);
    struct names objects = {0};
    if (!folder || !folder_list(path_join(folder, "objects"), &objects, error))
        return NULL;
    const char *file = path_join(folder, toolchain->sanitized ? "variants-sanitized" : "variants");
    if (*file_text_or_empty(file))
        return program_adopt(toolchain, objects, file, error);
    error_set(error, ERROR_INPUT, "%s has not been built", file);
    return NULL;
}

static bool ends_with(const char *text, const char *end) {
    return strlen(text) >= strlen(end) && strcmp(text + strlen(text) - strlen(end), end) == 0;
}

/* What a file gets beyond the build's flags, as in mk/build.mk; NULL if it is not compiled. */
static const char *flags_of_file(const char *file) {
    for (size_t index = 0; index < COUNT_OF(this_build.sets); index++)
        if (ends_with(file, this_build.sets[index].suffix))
            return this_build.sets[index].flags;
    return ends_with(file, ".c") ? "" : NULL;
}

struct source puzzle_source(const char *root, const char *path) {
    struct source source = {
        path, .options = text_format("%s %s", this_build.language_flags, flags_of_file(path))};
    PUSH(source.words, text_format("-I%s", root));
    return source;
}

/* The folder's name is a digest of the compiler and the sources. NULL if the user has no cache. */
static const char *cache_folder(const char *identity, const struct names *files) {
    const char *cache = getenv("XDG_CACHE_HOME"), *home = getenv("HOME");
    struct text_stream all;
    fputs(identity, text_open(&all));
    FOR_EACH (file, *files)
        fprintf(all.stream, "%s\n%s", path_name(*file), file_text_or_empty(*file));
    char *text = text_close(&all);
    const char *digest = file_text_digest(&(struct file_text){text, all.length});
    if (cache && *cache)
        return text_format("%s/snakebench/%s", cache, digest);
    return home && *home ? text_format("%s/.cache/snakebench/%s", home, digest) : NULL;
}

/* Caches the objects. WHOLE_FILE is written last, to mark them as complete. A failure is ignored,
 * since it only makes the next run compile again. */
static void keep(const struct names *objects, const char *cached) {
    struct error ignored;
    bool ok = cached && folder_create(path_join(cached, "objects"), &ignored) &&
              run_folder_lock(cached, &ignored);
    for (size_t index = 0; ok && index < objects->count; index++)
        ok = file_copy(objects->items[index], text_format("%s/objects/%03zu.o", cached, index),
                       &ignored);
    if (ok)
        file_write(path_join(cached, WHOLE_FILE), "", 0, &ignored);
}

static bool compile_or_recall(const struct toolchain *toolchain, struct names *objects,
                              struct error *error) {
    const char *solvers = path_of_data("solvers", error), *root = path_of_data("", error),
               *identity = toolchain_identity(toolchain, error);
    struct names files = {0};
    if (!solvers || !root || !identity || !folder_list(path_join(root, "common"), &files, error) ||
        !folder_list(solvers, &files, error))
        return false;
    PUSH(files, path_join(root, "adapters/adapter.h"));
    PUSH(files, path_join(root, "adapters/variants.c"));
    const char *cached = cache_folder(identity, &files);
    if (cached && file_exists(path_join(cached, WHOLE_FILE)))
        return folder_list(path_join(cached, "objects"), objects, error);
    struct sources sources = {0};
    FOR_EACH (file, files)
        if (flags_of_file(*file))
            PUSH(sources, puzzle_source(root, *file));
    if (!sources_compile(toolchain, &sources, objects, error))
        return false;
    keep(objects, cached);
    return true;
}

/* The sanitizer checks the source, which is the same whatever the compiler. */
const struct program *puzzle_program(const struct suite *suite, const struct toolchain *toolchain,
                                     struct error *error) {
    (void)suite;
    struct names objects = {0};
    if (toolchain->tree)
        return side_program(toolchain, error);
    if (toolchain->sanitized || !*toolchain->name)
        return installed_program(toolchain, error);
    return compile_or_recall(toolchain, &objects, error)
               ? program_link(toolchain, false, objects, error)
               : NULL;
}

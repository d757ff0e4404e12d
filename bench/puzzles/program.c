/* The puzzles' variants as a program. What is compiled is kept in the user's cache, and used again.
 */
#include "bench/puzzles/puzzle.h"

#include <stdlib.h>

#include "bench/harness/contender/toolchain.h"
#include "bench/harness/store/folder.h"
#include "bench/harness/support/build.h"
#include "bench/harness/support/child.h"
#include "bench/harness/support/git.h"
#include "bench/harness/support/path.h"
#include "bench/harness/support/scratch.h"
#include "bench/puzzles/code_digest.h"

/* Lies beside a folder of objects once they are all there. */
#define WHOLE_FILE "whole"

enum { LISTING_SECONDS = 10 };

/* Of all programs so far. Each name ends in a digest of what it was compiled from, so the second
 * side of a comparison compiles only the files that differ. */
static struct names known_objects;

static bool list_objects(const char *folder, const struct toolchain *toolchain,
                         struct compilation *link, struct error *error) {
    *link = (struct compilation){.command = toolchain->cc, .options = toolchain->flags};
    return folder && folder_list(path_join(folder, "objects"), &link->files, error);
}

/* It is linked already, so that a machine without a compiler can run it. */
static const struct program *installed_program(struct error *error) {
    const struct toolchain own = toolchain_own();
    const char *folder = path_installed("lib/snakebench", error);
    struct program *program = arena_allocate(1, sizeof *program);
    struct compilation objects;
    return list_objects(folder, &own, &objects, error) &&
                   (program->file = path_installed("lib/snakebench/variants", error)) &&
                   (program->link = toolchain_link_of(&objects, error))
               ? program
               : NULL;
}

/* The folder has its objects under objects/. */
static const struct program *link_program(const char *folder, const struct toolchain *toolchain,
                                          const char *commit, struct error *error) {
    static uint32_t programs;
    struct program *program = arena_allocate(1, sizeof *program);
    struct compilation objects;
    if (!list_objects(folder, toolchain, &objects, error))
        return NULL;
    objects.output = text_format("%s/variants-%u", folder_scratch(error), ++programs);
    program->commit = commit;
    names_append(&known_objects, objects.files);
    return toolchain_link(&objects, program, error) ? program : NULL;
}

struct sources {
    const char *root;
    struct names files;   /* all that the program is made from, with the adapter's last */
    struct names digests; /* of each, with the compiler and all that it might include */
};

static bool ends_with(const char *text, const char *end) {
    return strlen(text) >= strlen(end) && strcmp(text + strlen(text) - strlen(end), end) == 0;
}

/* What a file gets beyond the build's flags; NULL if it is not compiled. */
static const char *flags_of_file(const char *file) {
    for (size_t index = 0; index < COUNT_OF(this_build.sets); index++)
        if (ends_with(file, this_build.sets[index].suffix))
            return this_build.sets[index].flags;
    return ends_with(file, ".c") ? "" : NULL;
}

static const char *digest_of(const char *text) {
    return file_text_digest(&(struct file_text){(char *)text, strlen(text)});
}

/* Gives the digest of them all, or NULL. */
static const char *add_digests(const struct toolchain *toolchain, struct sources *sources,
                               struct error *error) {
    const char *shared = toolchain_identity(toolchain, error), *all = "";
    bool includes_source = false;
    FOR_EACH (file, sources->files) {
        struct file_text text;
        if (!shared || !file_read(*file, &text, error))
            return NULL;
        const char *flags = flags_of_file(*file);
        const char *name = text_starts_with(*file, sources->root) ? *file + strlen(sources->root)
                                                                  : path_name(*file);
        const char *own =
            text_format("%s %s %s", name, file_text_digest(&text), flags ? flags : "");
        includes_source |= strstr(text.data, ".c\"") || strstr(text.data, ".c>");
        PUSH(sources->digests, own);
        all = digest_of(text_format("%s %s", all, own));
        shared = flags ? shared : digest_of(text_format("%s %s", shared, own));
    }
    all = digest_of(text_format("%s %s", all, shared));
    FOR_EACH_MUTABLE (own, sources->digests)
        *own = digest_of(text_format("%s %s", includes_source ? all : shared, *own));
    return all;
}

static const char *known_object(const char *ending) {
    FOR_EACH (object, known_objects)
        if (ends_with(*object, ending))
            return *object;
    return NULL;
}

/* As mk/build.mk does it. */
static bool compile_into(const char *folder, const struct toolchain *toolchain,
                         const struct sources *sources, struct error *error) {
    size_t objects = 0;
    struct compilations all = {0};
    bool ok = folder_create(path_join(folder, "objects"), error);
    FOR_EACH (file, sources->files) {
        const char *flags = flags_of_file(*file);
        if (!flags)
            continue;
        struct compilation compilation = {
            .command = toolchain->cc,
            .options =
                text_format("-c %s %s %s", this_build.language_flags, toolchain->flags, flags)};
        PUSH(compilation.files, text_format("-I%s", sources->root));
        /* Else the place of the sources would reach the code, by way of `assert`. */
        PUSH(compilation.files, text_format("-fmacro-prefix-map=%s/=", sources->root));
        PUSH(compilation.files, *file);
        const char *ending =
            text_format("-%s.o", sources->digests.items[file - sources->files.items]);
        compilation.output = text_format("%s/objects/%03zu%s", folder, objects++, ending);
        if (known_object(ending))
            ok = ok && file_copy(known_object(ending), compilation.output, error);
        else
            PUSH(all, compilation);
    }
    return ok && toolchain_run(&all, error) &&
           file_write(path_join(folder, WHOLE_FILE), "", 0, error);
}

static const char *cache_folder(const char *digest) {
    const char *cache = getenv("XDG_CACHE_HOME"), *home = getenv("HOME");
    if (cache && *cache)
        return text_format("%s/snakebench/%s", cache, digest);
    return home && *home ? text_format("%s/.cache/snakebench/%s", home, digest) : NULL;
}

/* Each file appears whole, so the last one's being there says that all are. A cache that cannot be
 * written only costs the next run its time. */
static void keep(const char *compiled, const char *cached) {
    struct error ignored;
    struct names objects = {0};
    bool ok = cached && folder_create(path_join(cached, "objects"), &ignored) &&
              run_folder_lock(cached, &ignored) &&
              folder_list(path_join(compiled, "objects"), &objects, &ignored);
    PUSH(objects, path_join(compiled, WHOLE_FILE));
    FOR_EACH (file, objects)
        ok =
            ok && file_copy(*file, text_format("%s%s", cached, *file + strlen(compiled)), &ignored);
}

const struct program *puzzle_program(const struct suite *suite, const struct toolchain *toolchain,
                                     const char *commit, struct error *error) {
    if (!toolchain)
        return installed_program(error);
    const char *scratch = folder_scratch(error), *adapters = path_of_data("adapters", error);
    const char *folder = commit ? git_extract(suite->sources, commit, error) : suite->sources;
    struct sources sources = {.root = folder ? path_folder(folder) : NULL};
    if (!scratch || !adapters || !folder || !folder_list(folder, &sources.files, error))
        return NULL;
    if (file_exists(path_join(sources.root, "common")) &&
        !folder_list(path_join(sources.root, "common"), &sources.files, error))
        return NULL;
    PUSH(sources.files, path_join(adapters, "adapter.h"));
    PUSH(sources.files, path_join(adapters, "variants.c"));
    const char *digest = add_digests(toolchain, &sources, error);
    if (!digest)
        return NULL;
    const char *cached = cache_folder(digest), *compiled = path_join(scratch, digest);
    if (cached && file_exists(path_join(cached, WHOLE_FILE)))
        return link_program(cached, toolchain, commit, error);
    if (!file_exists(compiled) && !compile_into(compiled, toolchain, &sources, error))
        return NULL;
    keep(compiled, cached);
    return link_program(compiled, toolchain, commit, error);
}

/* Only a revision's own registry knows its variants, so a small program asks it. */
bool puzzle_list_code(const struct suite *suite, const struct program *program,
                      struct variant_codes *codes, struct error *error) {
    const char *source = path_of_data("adapters/list_variants.c", error);
    const char *folder =
        program->commit ? git_extract(suite->sources, program->commit, error) : suite->sources;
    if (!source || !folder || !scratch_check_runnable(error))
        return false;
    struct compilation lister = {
        .command = this_build.cc,
        .options = text_format("%s %s", this_build.language_flags, this_build.flags),
        .output = path_join(folder_scratch(error), "list-variants")};
    PUSH(lister.files, text_format("-I%s", path_folder(folder)));
    PUSH(lister.files, source);
    struct elf_files objects = {0};
    FOR_EACH (file, program->link->files)
        if (path_has_extension(*file, " .o "))
            PUSH(lister.files, *file);
    lister.files.count--; /* the last is the adapter, which needs the runner */
    FOR_EACH (file, lister.files)
        if (path_has_extension(*file, " .o "))
            PUSH(objects, elf_read(*file));
    const char *const arguments[] = {lister.output, NULL};
    struct child_result result;
    if (!toolchain_run_one(lister, error) ||
        !child_run(&(struct child){.arguments = arguments, .limits.seconds = LISTING_SECONDS},
                   &result, error))
        return false;
    const struct elf_file listing = elf_read(lister.output);
    const struct names lines = names_split(result.output, "\n");
    for (size_t at = 0; at + 2 < lines.count; at += 3) {
        const int64_t distance = strtoll(lines.items[at + 2], NULL, 10);
        PUSH(*codes, (struct variant_code){lines.items[at], lines.items[at + 1],
                                           code_digest_of_function(&objects, &listing, distance)});
    }
    return true;
}

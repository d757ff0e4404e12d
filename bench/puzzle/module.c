/* The puzzles' variants as a module. What is compiled is kept in the user's cache, and used again.
 */
#include "bench/puzzle/puzzle.h"

#include <stdlib.h>

#include "bench/contender/code_digest.h"
#include "bench/contender/toolchain.h"
#include "bench/results/folder.h"
#include "bench/support/build.h"
#include "bench/support/child.h"
#include "bench/support/git.h"
#include "bench/support/path.h"
#include "bench/support/scratch.h"

#define MODULE_FILE "variants.so"

enum { LISTING_SECONDS = 10 };

/* Of all modules so far. Each name ends in a digest of what it was compiled from, so the second
 * side of a comparison compiles only the files that differ. */
static struct names known_objects;

/* The folder has the module, and under objects/ what it was linked from. */
static const struct module *module_in(const char *folder, const struct toolchain *toolchain,
                                      const char *commit, struct error *error) {
    struct compilation objects = {
        .command = toolchain->cc, .options = toolchain->flags, .output = ""};
    struct module *module = arena_allocate(1, sizeof *module);
    if (!folder || !folder_list(path_join(folder, "objects"), &objects.files, error) ||
        !(module->file = path_hold(path_join(folder, MODULE_FILE), error)))
        return NULL;
    module->link = toolchain_link_of(&objects);
    module->commit = commit;
    FOR_EACH (object, objects.files)
        PUSH(known_objects, *object);
    return module;
}

struct sources {
    const char *root;
    struct names files;   /* all that the module is made from, with the adapter's last */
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
    const char *shared = toolchain_identity(toolchain, error), *all = this_build.module_flags;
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
    struct compilation link = {.command = toolchain->cc, .options = toolchain->flags, .output = ""};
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
        compilation.output = text_format("%s/objects/%03zu%s", folder, link.files.count, ending);
        if (known_object(ending))
            ok = ok && file_copy(known_object(ending), compilation.output, error);
        else
            PUSH(all, compilation);
        PUSH(link.files, compilation.output);
    }
    struct compilation whole = *toolchain_link_of(&link);
    whole.output = path_join(folder, MODULE_FILE);
    return ok && toolchain_run(&all, error) && toolchain_run_one(whole, error);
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
    PUSH(objects, path_join(compiled, MODULE_FILE));
    FOR_EACH (file, objects)
        ok =
            ok && file_copy(*file, text_format("%s%s", cached, *file + strlen(compiled)), &ignored);
}

const struct module *puzzle_module(const struct suite *suite, const struct toolchain *toolchain,
                                   const char *commit, struct error *error) {
    const struct toolchain own = toolchain_own();
    if (!toolchain)
        return module_in(path_installed("lib/snakebench", error), &own, NULL, error);
    const char *scratch = folder_scratch(error), *adapters = path_of_data("adapters", error);
    const char *folder = commit ? git_extract(suite->sources, commit, error) : suite->sources;
    struct sources sources = {.root = folder ? path_folder(folder) : NULL};
    if (!scratch || !adapters || !folder || !folder_list(folder, &sources.files, error))
        return NULL;
    PUSH(sources.files, path_join(adapters, "module.h"));
    PUSH(sources.files, path_join(adapters, "variants.c"));
    const char *digest = add_digests(toolchain, &sources, error);
    if (!digest)
        return NULL;
    const char *cached = cache_folder(digest), *compiled = path_join(scratch, digest);
    if (cached && file_exists(path_join(cached, MODULE_FILE)))
        return module_in(cached, toolchain, commit, error);
    if (!file_exists(compiled) && !compile_into(compiled, toolchain, &sources, error))
        return NULL;
    keep(compiled, cached);
    return module_in(compiled, toolchain, commit, error);
}

/* Only a revision's own registry knows its variants, so a small program asks it. */
bool puzzle_list_code(const struct suite *suite, const struct module *module,
                      struct variant_codes *codes, struct error *error) {
    const char *source = path_of_data("adapters/list_variants.c", error);
    const char *folder =
        module->commit ? git_extract(suite->sources, module->commit, error) : suite->sources;
    if (!source || !folder || !scratch_check_runnable(error))
        return false;
    struct compilation lister = {
        .command = this_build.cc,
        .options = text_format("%s %s", this_build.language_flags, this_build.flags),
        .output = path_join(folder_scratch(error), "list-variants")};
    PUSH(lister.files, text_format("-I%s", path_folder(folder)));
    PUSH(lister.files, source);
    struct elf_files objects = {0};
    FOR_EACH (file, module->link->files) {
        PUSH(lister.files, *file);
        if (path_has_extension(*file, " .o "))
            PUSH(objects, elf_read(*file));
    }
    const char *const arguments[] = {lister.output, NULL};
    struct child_result result;
    if (!toolchain_run_one(lister, error) ||
        !child_run(&(struct child){.arguments = arguments, .limits.seconds = LISTING_SECONDS},
                   &result, error))
        return false;
    const struct elf_file program = elf_read(lister.output);
    const struct names lines = names_split(result.output, "\n");
    for (size_t at = 0; at + 2 < lines.count; at += 3) {
        const int64_t distance = strtoll(lines.items[at + 2], NULL, 10);
        PUSH(*codes, (struct variant_code){lines.items[at], lines.items[at + 1],
                                           code_digest_of_function(&objects, &program, distance)});
    }
    return true;
}

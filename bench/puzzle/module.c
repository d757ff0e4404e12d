#include "bench/puzzle/module.h"

#include <stdlib.h>

#include "bench/results/folder.h"
#include "bench/support/build.h"
#include "bench/support/file.h"
#include "bench/support/git.h"
#include "bench/support/path.h"
#include "bench/support/scratch.h"

static const char *layout_file(const char *folder, uint32_t layout) {
    return text_format("%s/variants-%u.so", folder, layout * LAYOUT_STEP);
}

static const struct module *hold_module(const char *folder, struct error *error) {
    struct module *module = arena_allocate(1, sizeof *module);
    for (uint32_t layout = 0; layout < LAYOUT_COUNT; layout++)
        if (!(module->files[layout] = path_hold(layout_file(folder, layout), error)))
            return NULL;
    return module;
}

static const struct module *built_in(struct error *error) {
    static const struct module *module;
    const char *folder = module ? NULL : path_installed("lib/snakebench", error);
    return folder ? (module = hold_module(folder, error)) : module;
}

struct sources {
    const char *root;
    struct names files; /* all that the module is made from, with the adapter's last */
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

static const char *digest_of(const struct toolchain *toolchain, const struct sources *sources,
                             struct error *error) {
    const char *identity = toolchain_identity(toolchain, error);
    struct text_stream all;
    fprintf(text_open(&all), "%s\n%s\n", identity ? identity : "", this_build.module_flags);
    bool ok = identity != NULL;
    FOR_EACH (file, sources->files) {
        struct file_text text;
        const char *flags = flags_of_file(*file);
        if ((ok = ok && file_read(*file, &text, error)))
            fprintf(all.stream, "%s %s %s\n", path_name(*file), file_text_digest(&text),
                    flags ? flags : "");
    }
    char *text = text_close(&all);
    return ok ? file_text_digest(&(struct file_text){text, all.length}) : NULL;
}

/* As mk/build.mk does it. */
static bool compile_into(const char *folder, const struct toolchain *toolchain,
                         const struct sources *sources, struct error *error) {
    struct compilation link = {.command = toolchain->cc,
                               .options = toolchain->flags,
                               .output = path_join(folder, "variants")};
    struct compilations all = {0};
    FOR_EACH (file, sources->files) {
        const char *flags = flags_of_file(*file);
        if (!flags)
            continue;
        struct compilation compilation = {
            .command = toolchain->cc,
            .options =
                text_format("-c %s %s %s", this_build.language_flags, toolchain->flags, flags)};
        PUSH(compilation.files, text_format("-I%s", sources->root));
        PUSH(compilation.files, *file);
        compilation.output = text_format("%s/%zu.o", folder, all.count);
        PUSH(all, compilation);
        PUSH(link.files, compilation.output);
    }
    struct module module;
    return toolchain_run(&all, error) && toolchain_link(&link, LAYOUT_COUNT, &module, error);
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
    bool ok = cached && folder_create(cached, &ignored) && run_folder_lock(cached, &ignored);
    for (uint32_t layout = 0; ok && layout < LAYOUT_COUNT; layout++)
        ok = file_copy(layout_file(compiled, layout), layout_file(cached, layout), &ignored);
}

const struct module *puzzle_module(const struct suite *suite, const struct toolchain *toolchain,
                                   const char *commit, struct error *error) {
    if (!toolchain)
        return built_in(error);
    const char *scratch = folder_scratch(error), *adapters = path_of_data("adapters", error);
    const char *folder = commit ? git_extract(suite->sources, commit, error) : suite->sources;
    struct sources sources = {.root = folder ? path_folder(folder) : NULL};
    if (!scratch || !adapters || !folder || !folder_list(folder, &sources.files, error))
        return NULL;
    static const char *const adapter_files[] = {"module.h", "padding.S", "variants.c"};
    for (size_t index = 0; index < COUNT_OF(adapter_files); index++)
        PUSH(sources.files, path_join(adapters, adapter_files[index]));
    const char *digest = digest_of(toolchain, &sources, error);
    if (!digest)
        return NULL;
    const char *cached = cache_folder(digest), *compiled = path_join(scratch, digest);
    if (cached && file_exists(layout_file(cached, LAYOUT_COUNT - 1)))
        return hold_module(cached, error);
    if (!file_exists(compiled) &&
        !(folder_create(compiled, error) && compile_into(compiled, toolchain, &sources, error)))
        return NULL;
    keep(compiled, cached);
    return hold_module(compiled, error);
}

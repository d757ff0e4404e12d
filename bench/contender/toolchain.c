#include "bench/contender/toolchain.h"

#include "bench/support/build.h"
#include "bench/support/child.h"
#include "bench/support/path.h"

enum { COMPILE_SECONDS = 120 };

struct toolchain toolchain_own(void) {
    return (struct toolchain){
        .cc = this_build.cc, .cxx = this_build.cxx, .flags = this_build.flags};
}

bool toolchain_run(const struct compilation *compilation, const char *output, struct error *error) {
    struct names words = {0};
    names_add_words(&words, compilation->command);
    names_add_words(&words, compilation->options);
    FOR_EACH (file, compilation->files)
        PUSH(words, *file);
    PUSH(words, "-o");
    PUSH(words, output);
    PUSH(words, NULL);
    struct child_result result;
    return child_try(&(struct child){.arguments = words.items, .limits.seconds = COMPILE_SECONDS},
                     &result, error) &&
           (result.succeeded || failure(error, ERROR_INPUT, "%s %s\n%s", compilation->command,
                                        result.ending, result.errors));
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

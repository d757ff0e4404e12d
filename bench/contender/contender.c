#include "bench/contender/contender.h"

#include "bench/support/path.h"

const struct module *module_built_in(struct error *error) {
    static struct module module;
    for (int32_t layout = 0; layout < LAYOUT_COUNT; layout++) {
        if (module.files[layout])
            continue;
        const char *path = path_installed(
            text_format("lib/snakebench/variants-%d.so", layout * LAYOUT_STEP), error);
        if (!path || !(module.files[layout] = path_hold(path, error)))
            return NULL;
    }
    return &module;
}

struct contender contender_of_variant(const struct puzzle *puzzle, const struct variant *variant,
                                      const struct module *module) {
    return (struct contender){variant->name, puzzle, variant->role, module,
                              variant->bytes_per_cell};
}

#include "bench/contender/contender.h"

struct contender contender_of_variant(const struct puzzle *puzzle, const struct variant *variant,
                                      const struct module *module) {
    return (struct contender){variant->name,           puzzle, variant->role, module,
                              variant->bytes_per_cell, ""};
}

const char *contender_title(const struct contender *contender) {
    return *contender->build ? text_format("%s (%s)", contender->name, contender->build)
                             : contender->name;
}

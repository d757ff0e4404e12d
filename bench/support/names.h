/* A list of strings in the arena. */
#ifndef BENCH_SUPPORT_NAMES_H
#define BENCH_SUPPORT_NAMES_H

#include <stdbool.h>
#include <string.h>

struct names {
    const char **items;
    size_t count;
};

static inline bool names_have(const struct names *names, const char *name) {
    for (size_t index = 0; index < names->count; index++)
        if (strcmp(names->items[index], name) == 0)
            return true;
    return false;
}

/* For a choice by the user, where choosing nothing means everything. */
static inline bool names_allow(const struct names *names, const char *name) {
    return names->count == 0 || names_have(names, name);
}

#endif

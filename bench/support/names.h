/* A list of strings in the arena. */
#ifndef BENCH_SUPPORT_NAMES_H
#define BENCH_SUPPORT_NAMES_H

#include <stdbool.h>
#include <string.h>

#include "bench/support/arena.h"

struct names {
    VECTOR_OF(const char *);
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

/* Adds the words of a text, which spaces separate. */
static inline void names_add_words(struct names *names, const char *text) {
    for (const char *word = strtok(text_format("%s", text), " "); word; word = strtok(NULL, " "))
        PUSH(*names, word);
}

#endif

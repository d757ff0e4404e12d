/* A list of strings in the arena. */
#ifndef BENCH_SUPPORT_WORDS_H
#define BENCH_SUPPORT_WORDS_H

#include <stdbool.h>
#include <string.h>

struct words {
    const char **items;
    size_t count;
};

static inline bool words_have(const struct words *words, const char *word) {
    for (size_t index = 0; index < words->count; index++)
        if (strcmp(words->items[index], word) == 0)
            return true;
    return false;
}

/* For a choice by the user, where choosing nothing means everything. */
static inline bool words_allow(const struct words *words, const char *word) {
    return words->count == 0 || words_have(words, word);
}

#endif

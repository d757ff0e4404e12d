/* Strings, and lists of them in the arena. */
#ifndef BENCH_HARNESS_SUPPORT_NAMES_H
#define BENCH_HARNESS_SUPPORT_NAMES_H

#include <stdbool.h>
#include <string.h>

#include "bench/harness/support/arena.h"

static inline bool text_starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

/* Quotes the text, if necessary, as one word of a shell command that a user may copy. */
static inline const char *text_for_shell(const char *text) {
    if (*text &&
        !text[strspn(text,
                     "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=./,")])
        return text;
    const char *quoted = "";
    for (const char *at = text; *at; at++)
        quoted = text_format(*at == '\'' ? "%s'\\%c'" : "%s%c", quoted, *at);
    return text_format("'%s'", quoted);
}

struct names {
    VECTOR_OF(const char *);
};

static inline bool names_have(const struct names *names, const char *name) {
    for (size_t index = 0; index < names->count; index++)
        if (strcmp(names->items[index], name) == 0)
            return true;
    return false;
}

/* Adds the name unless the list has it already. */
static inline void names_add(struct names *names, const char *name) {
    if (!names_have(names, name))
        PUSH(*names, name);
}

static inline void names_append(struct names *names, struct names more) {
    FOR_EACH (name, more)
        PUSH(*names, *name);
}

/* Whether the user's selection includes the name. An empty selection includes everything. */
static inline bool names_allow(const struct names *names, const char *name) {
    return names->count == 0 || names_have(names, name);
}

/* Returns an unused name and adds it to `taken`: STEM, else STEM.EXTENSION, else STEM-NUMBER. */
static inline const char *names_claim(struct names *taken, const char *stem,
                                      const char *extension) {
    const char *name = names_have(taken, stem) ? text_format("%s%s", stem, extension) : stem;
    for (size_t number = 2; names_have(taken, name); number++)
        name = text_format("%s-%zu", stem, number);
    PUSH(*taken, name);
    return name;
}

/* Splits a text at any of the separator characters, and drops empty parts. */
static inline struct names names_split(const char *text, const char *separators) {
    struct names parts = {0};
    for (const char *part = strtok(text_format("%s", text), separators); part;
         part = strtok(NULL, separators))
        PUSH(parts, part);
    return parts;
}

static inline const char *names_join(struct names names, const char *separator) {
    const char *text = "";
    FOR_EACH (name, names)
        text = text_format("%s%s%s", text, *text ? separator : "", *name);
    return text;
}

/* Adds the words of a text, which spaces separate. */
static inline void names_add_words(struct names *names, const char *text) {
    names_append(names, names_split(text, " "));
}

#endif

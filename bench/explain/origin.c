#include "bench/explain/origin.h"

#include <stdlib.h>

#include "bench/support/file.h"
#include "bench/support/path.h"

// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the C++ runtime's own
char *__cxa_demangle(const char *symbol, char *buffer, size_t *length, int *status);

const char *origin_function(const char *symbol) {
    char *whole = text_starts_with(symbol, "_Z") ? __cxa_demangle(symbol, NULL, NULL, NULL) : NULL;
    char *name = text_format("%s", whole ? whole : symbol), *end = name;
    free(whole);
    size_t depth = 0;
    for (const char *at = name; *at; at++) {
        depth += strchr("<([", *at) != NULL;
        if (depth == 0)
            *end++ = *at;
        depth -= depth > 0 && strchr(">)]", *at);
    }
    while (end > name && end[-1] == ' ')
        end--;
    *end = '\0';
    char *lambda = strstr(name, "}::operator");
    if (lambda)
        lambda[1] = '\0';
    return name;
}

/* A variant's sources are installed with the program. A solution's are all that its compiler read
 * from outside the system's folders and ours. */
static const char *own_path(const struct contender *contender, const char *path) {
    struct error none;
    if (!contender->module->from_user) {
        while (text_starts_with(path, "./"))
            path += 2;
        return text_starts_with(path, "solvers/") ? path_of_data(path, &none) : NULL;
    }
    const char *whole = path_resolve(path, &none), *adapters = path_of_data("adapters", &none);
    const bool foreign = !whole || strstr(whole, "/include/c++/") || strstr(whole, "/lib/gcc/") ||
                         strstr(whole, "/lib/clang/") || text_starts_with(whole, "/usr/include/") ||
                         (adapters && text_starts_with(whole, adapters));
    return foreign || *path != '/' ? NULL : whole;
}

static const struct source *source_of(struct origins *origins, const char *path) {
    for (size_t index = origins->count; index-- > 0;)
        if (strcmp(origins->items[index].path, path) == 0)
            return &origins->items[index];
    struct source source = {.path = text_format("%s", path)};
    source.name = path_name(source.path);
    const char *own = own_path(origins->contender, path);
    struct error unreadable;
    struct file_text text;
    if (own && file_read(own, &text, &unreadable))
        for (char *line, *rest = text.data; (line = strsep(&rest, "\n"));) {
            line[strcspn(line, "\r")] = '\0';
            for (char *tab = line; (tab = strchr(tab, '\t'));)
                *tab = ' ';
            PUSH(source.lines, line + strspn(line, " "));
        }
    PUSH(*origins, source);
    return &origins->items[origins->count - 1];
}

struct line origin_line(struct origins *origins, const struct site *site) {
    const struct source *source = source_of(origins, site->file);
    if (site->line > 0 && site->line <= source->lines.count)
        return (struct line){source->name, site->line, source->lines.items[site->line - 1], {0}};
    if (source->lines.count)
        return (struct line){.file = source->name,
                             .text = "(the compiler gives this code no line)"};
    const char *function = origin_function(site->function), *dot = strrchr(source->name, '.');
    if (!dot || strcmp(dot, ".h") == 0 || strcmp(dot, ".tcc") == 0)
        if (strcmp(source->name, "???") != 0)
            return (struct line){.text = text_format("<%s> in %s", source->name, function)};
    return (struct line){.text = strcmp(function, "???") == 0 ? "library code without a name"
                                                              : function};
}

#include "bench/puzzle/report.h"
#include "bench/support/file.h"
#include "bench/support/path.h"

static bool is_marker(const char *code) {
    const size_t name = text_starts_with(code, "/* ") ? strcspn(code + 3, " ") : 0;
    return name && memchr(code + 3, '=', name) && strcmp(code + 3 + name, " */") == 0;
}

/* A quotation starts behind any markers that follow its own. It ends with the marker's block, at a
 * blank line, or at the next marker. */
static void quote(char *text, const char *file, const char *marker, struct excerpt *excerpt) {
    struct names all = {0};
    for (const char *line; (line = strsep(&text, "\n"));)
        PUSH(all, line);
    for (size_t at = 0; at < all.count; at++) {
        const size_t margin = strspn(all.items[at], " "), before = excerpt->lines.count;
        if (strcmp(all.items[at] + margin, marker) != 0)
            continue;
        for (size_t next = at + 1; next < all.count; next++) {
            const char *line = all.items[next];
            const size_t indent = strspn(line, " ");
            const bool begun = excerpt->lines.count > before;
            if (!line[indent] || indent < margin || (begun && is_marker(line + indent)))
                break;
            if (is_marker(line + indent))
                continue;
            if (before && !begun)
                PUSH(excerpt->lines, "...");
            PUSH(excerpt->lines, line + margin);
        }
        if (excerpt->lines.count == before)
            PUSH(excerpt->lines,
                 text_format("/* The mark at %s:%zu quotes nothing. */", file, at + 1));
        if (!names_have(&excerpt->files, file))
            PUSH(excerpt->files, file);
    }
}

bool excerpt_of(const struct plan_factor *factor, size_t level, struct excerpt *excerpt,
                struct error *error) {
    const char *marker =
        text_format("/* %s=%s */", factor->words.name, factor->words.levels[level]);
    const char *folder = path_of_data("solvers", error), *own = text_format("%s/", factor->problem);
    struct names paths = {0};
    *excerpt = (struct excerpt){0};
    if (!folder || !folder_list(folder, &paths, error))
        return false;
    FOR_EACH (path, paths) {
        const char *name = *path + strlen(folder) + 1;
        struct file_text text;
        if (strchr(name, '/') && !text_starts_with(name, own))
            continue;
        if (!file_read(*path, &text, error))
            return false;
        quote(text.data, path_join("solvers", name), marker, excerpt);
    }
    return true;
}

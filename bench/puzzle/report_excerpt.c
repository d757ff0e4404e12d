#include "bench/puzzle/report.h"
#include "bench/support/file.h"
#include "bench/support/path.h"

static bool is_marker(const char *code) {
    const size_t name = text_starts_with(code, "/* ") ? strcspn(code + 3, " ") : 0;
    return name && memchr(code + 3, '=', name) && strcmp(code + 3 + name, " */") == 0;
}

/* A quotation ends with the marker's block, at a blank line, or at the next marker. */
static bool quote(char *text, const char *marker, struct names *lines) {
    const size_t before = lines->count;
    size_t margin = 0;
    bool quoting = false;
    for (const char *line; (line = strsep(&text, "\n"));) {
        const size_t indent = strspn(line, " ");
        quoting &= line[indent] && indent >= margin && !is_marker(line + indent);
        if (quoting)
            PUSH(*lines, line + margin);
        if (strcmp(line + indent, marker) != 0)
            continue;
        if (lines->count)
            PUSH(*lines, "...");
        quoting = true;
        margin = indent;
    }
    return lines->count > before;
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
        if (quote(text.data, marker, &excerpt->lines))
            PUSH(excerpt->files, path_join("solvers", name));
    }
    return true;
}

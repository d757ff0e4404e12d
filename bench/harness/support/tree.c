#include "bench/harness/support/tree.h"

#include "bench/harness/support/path.h"

/* These may stand before or after a path in an option, a command or a list of paths. */
#define SEPARATORS " \t\n:=,;'\"<>|&()"

static bool is_copy(const struct tree *tree) {
    return tree && *tree->root;
}

static bool starts_with_folder(const char *text, const char *folder) {
    return text_starts_with(text, folder) && strchr("/" SEPARATORS, text[strlen(folder)]);
}

/* A path may directly follow an option such as -I, but a match inside a longer path is skipped. */
const char *tree_redirect(const struct tree *tree, const char *text) {
    if (!is_copy(tree))
        return text;
    struct text_stream moved;
    text_open(&moved);
    for (bool in_path = false; *text;) {
        const char *top = starts_with_folder(text, tree->top) ? tree->top : tree->spelled;
        if (!in_path && starts_with_folder(text, top)) {
            fprintf(moved.stream, "%s%s", tree->root, tree->top);
            text += strlen(top);
            in_path = true;
        } else {
            in_path = strchr("/.", *text) || (in_path && !strchr(SEPARATORS, *text));
            fputc(*text++, moved.stream);
        }
    }
    return text_close(&moved);
}

const char *tree_folder(const struct tree *tree) {
    return is_copy(tree) ? text_format("%s%s", tree->root, path_absolute(".")) : NULL;
}

const char *tree_path(const struct tree *tree, const char *path) {
    return is_copy(tree) && *path != '/' ? path_join(tree_folder(tree), path)
                                         : tree_redirect(tree, path);
}

const char *tree_users_path(const struct tree *tree, const char *path) {
    return is_copy(tree) && path_is_within(path, tree->root) ? path + strlen(tree->root) : path;
}

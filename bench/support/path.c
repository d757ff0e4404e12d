#include "bench/support/path.h"

#include <errno.h>
#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "bench/support/arena.h"

const char *path_join(const char *folder, const char *name) {
    const bool has_slash = folder[0] && folder[strlen(folder) - 1] == '/';
    return text_format("%s%s%s", folder, has_slash ? "" : "/", name);
}

const char *path_name(const char *path) {
    return basename(text_format("%s", path));
}

const char *path_stem(const char *path) {
    const char *name = path_name(path), *dot = strrchr(name, '.');
    return dot && dot != name ? text_format("%.*s", (int)(dot - name), name) : name;
}

const char *path_resolve(const char *path, struct error *error) {
    char resolved[PATH_MAX];
    if (realpath(path, resolved))
        return text_format("%s", resolved);
    error_set(error, ERROR_FAILED, "cannot find %s: %s", path, strerror(errno));
    return NULL;
}

const char *path_of_program(struct error *error) {
    return path_resolve("/proc/self/exe", error);
}

const char *path_of_data(const char *name, struct error *error) {
    const char *program = path_of_program(error);
    if (!program)
        return NULL;
    const char *folder = dirname(text_format("%s", program));
    return path_resolve(text_format("%s/../share/snakebench/%s", folder, name), error);
}

#include "bench/harness/support/path.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

#include "bench/harness/support/names.h"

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

const char *path_extension(const char *path) {
    return path_name(path) + strlen(path_stem(path));
}

bool path_has_extension(const char *path, const char *extensions) {
    return strstr(extensions, text_format(" %s ", path_extension(path))) != NULL;
}

const char *path_folder(const char *path) {
    return dirname(text_format("%s", path));
}

const char *path_absolute(const char *path) {
    char here[PATH_MAX];
    const char *start = *path != '/' && getcwd(here, sizeof here) ? here : "", *absolute = "/";
    const struct names parts = names_split(path_join(start, path), "/");
    FOR_EACH (part, parts)
        if (strcmp(*part, ".") != 0)
            absolute =
                strcmp(*part, "..") == 0 ? path_folder(absolute) : path_join(absolute, *part);
    return absolute;
}

const char *path_relative(const char *path) {
    const char *whole = path_absolute(path), *shared = path_absolute("."), *up = "";
    for (; !path_is_within(whole, shared); shared = path_folder(shared))
        up = text_format("../%s", up);
    whole += strlen(shared);
    return text_format("%s%s", up, whole + (*whole == '/'));
}

bool path_is_within(const char *path, const char *folder) {
    return text_starts_with(path_join(path, ""), path_join(folder, ""));
}

const char *path_as_operand(const char *path) {
    return *path && strchr("-=@$", *path) ? path_join(".", path) : path;
}

const char *path_free_words(const char *words) {
    const struct names all = names_split(words, " ");
    struct names kept = {0};
    FOR_EACH (word, all)
        if (!strchr(*word, '/'))
            PUSH(kept, *word);
    return names_join(kept, " ");
}

const char *path_resolve(const char *path, struct error *error) {
    char resolved[PATH_MAX];
    if (realpath(path, resolved))
        return text_format("%s", resolved);
    error_set(error, ERROR_FAILED, "cannot find %s: %s", path, strerror(errno));
    return NULL;
}

static const char *path_hold(const char *path, struct error *error) {
    const int descriptor = open(path, O_RDONLY); /* without O_CLOEXEC, so that children have it */
    if (descriptor >= 0)
        return text_format("/proc/self/fd/%d", descriptor);
    error_set(error, ERROR_FAILED, "cannot open %s: %s", path, strerror(errno));
    return NULL;
}

const char *path_of_program(struct error *error) {
    static const char *held;
    return held ? held : (held = path_hold("/proc/self/exe", error));
}

const char *path_installed(const char *name, struct error *error) {
    char program[PATH_MAX] = ""; /* a rebuild may have removed the file, but not its folder */
    if (readlink("/proc/self/exe", program, sizeof program - 1) >= 0)
        return path_resolve(text_format("%s/../%s", dirname(program), name), error);
    error_set(error, ERROR_FAILED, "cannot find this program: %s", strerror(errno));
    return NULL;
}

const char *path_of_library(const char *name, struct error *error) {
    static struct names names, paths;
    for (size_t index = 0; index < names.count; index++)
        if (strcmp(names.items[index], name) == 0)
            return paths.items[index];
    const char *installed = path_installed(path_join("lib/snakebench", name), error);
    const char *held = installed ? path_hold(installed, error) : NULL;
    if (held) {
        PUSH(names, name);
        PUSH(paths, held);
    }
    return held;
}

const char *path_of_data(const char *name, struct error *error) {
    return path_installed(path_join("share/snakebench", name), error);
}

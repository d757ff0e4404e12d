#include "bench/judge/gather.h"

#include <errno.h>
#include <unistd.h>

#include "bench/judge/c_solution.h"
#include "bench/judge/labels.h"
#include "bench/judge/solution.h"
#include "bench/results/manifest.h"
#include "bench/support/path.h"

/* A package's code, a build tool's, and the copies that a run keeps, are nobody's solutions. */
static bool is_foreign(const char *path, const char *below) {
    const struct names parts = names_split(below, "/");
    const char *folder = path_folder(path);
    return names_have(&parts, "node_modules") || names_have(&parts, "site-packages") ||
           names_have(&parts, "CMakeFiles") ||
           (parts.count > 1 && strcmp(path_name(folder), "inputs") == 0 &&
            file_exists(path_join(path_folder(folder), MANIFEST_FILE)));
}

static bool add_folder(const char *folder, struct names *seen, struct user_files *found,
                       struct error *error) {
    struct names files = {0};
    bool has_source = false;
    if (!folder_list(folder, &files, error))
        return false;
    FOR_EACH (file, files) {
        const char *below = *file + strlen(folder), *absolute = path_absolute(*file);
        if (!solution_has_extension(*file) || is_foreign(*file, below))
            continue;
        has_source = true;
        if (!names_have(seen, absolute))
            PUSH(*found, (struct user_file){.kind = FILE_SOLUTION,
                                            .path = *file,
                                            .depth = names_split(below, "/").count});
        PUSH(*seen, absolute);
    }
    return has_source || failure(error, ERROR_INPUT, "%s has no source file below it", folder);
}

/* A name that leads nowhere is a slip of whoever typed it, and not a student's. */
static bool find_files(const struct request *request, struct user_files *found,
                       struct error *error) {
    struct names seen = {0};
    FOR_EACH (folder, request->includes)
        if (!file_is_folder(*folder))
            return failure(error, ERROR_INPUT, "--include: %s is not a folder", *folder);
    FOR_EACH (path, request->solutions)
        PUSH(seen, path_absolute(*path));
    FOR_EACH (path, request->solutions) {
        if (access(*path, F_OK) != 0)
            return failure(error, ERROR_INPUT, "cannot read %s: %s", *path, strerror(errno));
        if (!request->is_class || !file_is_folder(*path))
            PUSH(*found, (struct user_file){.kind = FILE_SOLUTION, .path = *path});
        else if (!add_folder(*path, &seen, found, error))
            return false;
    }
    return true;
}

/* Opening a pipe that lies in a folder would wait for ever. */
static bool read_source(struct user_file *file, struct error *error) {
    if (file->depth > 0 && file_is_special(file->path))
        return failure(error, ERROR_INPUT, "%s is not a regular file", file->path);
    return file_read(file->path, &file->text, error);
}

static void turn_away(struct user_file *file, enum status status, const char *complaint) {
    file->status = status;
    file->complaint = text_format("%s", complaint);
}

static bool examine(const struct request *request, struct user_files *found,
                    const struct toolchain *toolchain, struct error *error) {
    FOR_EACH_MUTABLE (file, *found) {
        file->problem = request->problem;
        file->includes = request->includes;
        if (!read_source(file, error))
            turn_away(file, STATUS_REFUSED, error->message);
    }
    if (!solutions_look_ahead(found, toolchain, error))
        return false;
    FOR_EACH_MUTABLE (file, *found) {
        if (file->complaint)
            continue;
        const bool ok = solution_examine(request->suite, file, toolchain, error);
        if (!ok && error->kind != ERROR_INPUT)
            return false;
        if (file->depth > 0 && file->form->aside)
            turn_away(file, STATUS_SKIPPED, text_format("%s %s", file->path, file->form->aside));
        else if (!ok)
            turn_away(file, file->form->refusal, error->message);
    }
    return true;
}

bool solutions_gather(const struct request *request, const struct toolchain *toolchain,
                      struct user_files *files, struct error *error) {
    struct user_files found = {0};
    if (!find_files(request, &found, error))
        return false;
    if (found.count == 0)
        return true;
    if (!examine(request, &found, toolchain, error))
        return false;
    size_t candidates = 0;
    FOR_EACH (file, found) {
        candidates += file->status != STATUS_SKIPPED;
        if (file->status != STATUS_SKIPPED || !c_solution_is_header(file->path))
            PUSH(*files, *file);
    }
    labels_give(request->suite, files);
    return candidates > 0 || failure(error, ERROR_INPUT, "no solution is below %s; for example, %s",
                                     request->solutions.items[0], found.items->complaint);
}

bool solutions_examine_again(const struct suite *suite, struct user_files *files,
                             const struct toolchain *toolchain, struct error *error) {
    if (!solutions_look_ahead(files, toolchain, error))
        return false;
    FOR_EACH_MUTABLE (file, *files) {
        const char *before = file->runtime;
        if (file->kind == FILE_SOLUTION && !solution_examine(suite, file, toolchain, error))
            return false;
        if (before && strcmp(before, file->runtime) != 0)
            return failure(error, ERROR_INPUT,
                           "%s was measured with a different runtime (%s, not %s); start a new run",
                           file->name, before, file->runtime);
    }
    return true;
}

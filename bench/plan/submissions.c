#include "bench/plan/submissions.h"

#include <errno.h>
#include <unistd.h>

#include "bench/contender/unit.h"
#include "bench/plan/labels.h"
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

static bool add_folder(const char *folder, struct names *seen, struct submissions *found,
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
            PUSH(*found, (struct submission){.solution.path = *file,
                                             .depth = names_split(below, "/").count});
        PUSH(*seen, absolute);
    }
    return has_source || failure(error, ERROR_INPUT, "%s has no source file below it", folder);
}

/* A name that leads nowhere is a slip of whoever typed it, and not a student's. */
static bool find_files(const struct request *request, struct submissions *found,
                       struct error *error) {
    struct names seen = {0};
    FOR_EACH (folder, request->includes)
        if (!file_is_folder(*folder))
            return failure(error, ERROR_INPUT, "--include: %s is not a folder", *folder);
    FOR_EACH (path, request->solvers)
        PUSH(seen, path_absolute(*path));
    FOR_EACH (path, request->solvers) {
        if (access(*path, F_OK) != 0)
            return failure(error, ERROR_INPUT, "cannot read %s: %s", *path, strerror(errno));
        if (!request->is_class || !file_is_folder(*path))
            PUSH(*found, (struct submission){.solution.path = *path});
        else if (!add_folder(*path, &seen, found, error))
            return false;
    }
    return true;
}

/* Opening a pipe that lies in a folder would wait for ever. */
static bool read_source(struct submission *submission, struct error *error) {
    struct solution *solution = &submission->solution;
    if (submission->depth > 0 && file_is_special(solution->path))
        return failure(error, ERROR_INPUT, "%s is not a regular file", solution->path);
    return file_read(solution->path, &solution->text, error);
}

static void turn_away(struct submission *submission, enum status status, const char *complaint) {
    submission->row.status = status;
    submission->complaint = text_format("%s", complaint);
}

static bool examine(struct submissions *found, const struct toolchain *toolchain,
                    struct error *error) {
    struct solutions readable = {0};
    for (struct submission *each = found->items; each < found->items + found->count; each++)
        if (read_source(each, error))
            PUSH(readable, each->solution);
        else
            turn_away(each, STATUS_REFUSED, error->message);
    if (!solutions_look_ahead(&readable, toolchain, error))
        return false;
    struct solution *solution = readable.items;
    for (struct submission *each = found->items; each < found->items + found->count; each++) {
        if (each->complaint || !solution)
            continue;
        const bool ok = solution_find_puzzle(solution, toolchain, error);
        if (!ok && error->kind != ERROR_INPUT)
            return false;
        if (each->depth > 0 && solution->aside)
            turn_away(each, STATUS_SKIPPED, text_format("%s %s", solution->path, solution->aside));
        else if (!ok)
            turn_away(each, solution->refusal, error->message);
        each->solution = *solution++;
    }
    return true;
}

bool submissions_gather(const struct request *request, const struct toolchain *toolchain,
                        struct submissions *submissions, struct error *error) {
    struct submissions found = {0};
    *submissions = (struct submissions){.is_class = request->is_class};
    if (!find_files(request, &found, error))
        return false;
    if (found.count == 0)
        return true;
    for (size_t index = 0; index < found.count; index++) {
        found.items[index].solution.puzzle = request->puzzle;
        found.items[index].solution.includes = request->includes;
    }
    if (!examine(&found, toolchain, error))
        return false;
    size_t candidates = 0;
    FOR_EACH (each, found) {
        candidates += each->row.status != STATUS_SKIPPED;
        if (each->row.status != STATUS_SKIPPED || !unit_is_header(each->solution.path))
            PUSH(*submissions, *each);
    }
    labels_give(submissions);
    return candidates > 0 || failure(error, ERROR_INPUT, "no solution is below %s; for example, %s",
                                     request->solvers.items[0], found.items->complaint);
}

bool submissions_check(const struct submissions *submissions, struct error *error) {
    FOR_EACH (each, *submissions)
        if (each->complaint && !submissions->is_class)
            return failure(error, ERROR_INPUT, "%s", each->complaint);
    return true;
}

struct roster submissions_roster(const struct submissions *submissions) {
    struct roster roster = {0};
    FOR_EACH (each, *submissions)
        PUSH(roster, each->row);
    return roster;
}

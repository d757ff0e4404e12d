/* Finds the files that the user hands in, and tells from their code what they solve. */
#include "bench/judge/solution.h"

#include <errno.h>
#include <unistd.h>

#include "bench/harness/model/request.h"
#include "bench/harness/store/manifest.h"
#include "bench/harness/support/path.h"
#include "bench/harness/support/scratch.h"
#include "bench/judge/runtime.h"
#include "bench/judge/workers.h"

static bool has_known_extension(const char *path) {
    return dialect_of(path) || runtime_of(path);
}

static bool is_header(const char *path) {
    return path_has_extension(path, " .hpp .hh .hxx .h ");
}

/* A package's code, a build tool's, and the copies that a run keeps, are nobody's solutions. */
static bool is_foreign(const char *path, const char *below) {
    const struct names parts = names_split(below, "/");
    const char *folder = path_folder(path);
    return names_have(&parts, "node_modules") || names_have(&parts, "site-packages") ||
           names_have(&parts, "CMakeFiles") ||
           (parts.count > 1 && strcmp(path_name(folder), "inputs") == 0 &&
            file_exists(path_join(path_folder(folder), MANIFEST_FILE)));
}

static bool add_folder(const char *folder, struct names *seen, struct solutions *found,
                       struct error *error) {
    struct names files = {0};
    bool has_source = false;
    if (!folder_list(folder, &files, error))
        return false;
    FOR_EACH (file, files) {
        const char *below = *file + strlen(folder), *absolute = path_absolute(*file);
        if (!has_known_extension(*file) || is_foreign(*file, below))
            continue;
        has_source = true;
        if (!names_have(seen, absolute))
            PUSH(*found,
                 (struct solution){.file.path = *file, .depth = names_split(below, "/").count});
        PUSH(*seen, absolute);
    }
    return has_source || failure(error, ERROR_INPUT, "%s has no source file below it", folder);
}

/* A path that does not exist is a mistake in the command, so it fails even in a class. */
static bool find_files(const struct request *request, struct solutions *found,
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
            PUSH(*found, (struct solution){.file.path = *path});
        else if (!add_folder(*path, &seen, found, error))
            return false;
    }
    return true;
}

static bool check_readable(const struct solution *solution, struct error *error) {
    if (!has_known_extension(solution->file.path))
        return failure(error, ERROR_INPUT,
                       "%s: a solver's name must end in one of .c .cpp .h .hpp %s",
                       solution->file.path, runtime_extensions());
    return file_text_body(&solution->file.text) ||
           failure(error, ERROR_INPUT, "%s: %s", solution->file.path, FILE_NOT_UTF8);
}

static enum presence presence_of(const struct solution *solution, const char *code,
                                 const struct problem *problem) {
    if (!solution->form->dialect)
        return script_presence(runtime_of(solution->file.path), code, problem->function);
    const struct outline outline = outline_of(code, problem->function);
    if (!outline.is_mentioned)
        return PRESENCE_ABSENT;
    return outline.definitions.count || outline.is_unbalanced ? PRESENCE_DEFINED
                                                              : PRESENCE_MENTIONED;
}

/* Returns why the file is no solution. With a class Solution it is a faulty one, so NULL. */
static const char *aside_without_function(const struct solution *solution, const char *code) {
    const bool has_class =
        solution->form->dialect
            ? outline_of(code, "").has_own_class && !is_header(solution->file.path)
            : script_has_class(runtime_of(solution->file.path), code, OUTLINE_CLASS);
    return has_class ? NULL : "defines no puzzle's function";
}

static bool choose_problem(const struct suite *suite, struct solution *solution, const char *code,
                           struct error *error) {
    const struct problem *chosen = solution->problem, *other = NULL;
    enum presence best = PRESENCE_ABSENT;
    size_t count = 0;
    solution->problem = NULL;
    error_set(error, ERROR_INPUT, "%s must define one of these functions:", solution->file.path);
    FOR_EACH (problem, suite->problems) {
        const enum presence presence = presence_of(solution, code, problem);
        if (chosen && chosen != problem) {
            other = presence == PRESENCE_DEFINED ? problem : other;
            continue;
        }
        error_append(error, " %s (%s)", problem->function, problem->name);
        if (presence == PRESENCE_ABSENT || presence < best)
            continue;
        count = presence == best ? count + 1 : 1;
        best = presence;
        solution->problem = count == 1 ? problem : NULL;
    }
    if (best < PRESENCE_DEFINED)
        solution->form->aside =
            other ? text_format("solves %s", other->name) : aside_without_function(solution, code);
    if (count > 1)
        error_append(error, "; it has several, so choose with --puzzle");
    return count == 1;
}

static bool read_headers(struct solution *solution, const struct names *paths,
                         struct error *error) {
    const char *adapters = path_of_data("adapters", error);
    solution->file.headers.count = 0; /* a stored plan has listed them too */
    FOR_EACH (path, *paths) {
        struct header header = {.path = *path};
        if (!adapters || strcmp(path_folder(*path), adapters) == 0)
            continue;
        if (!file_read(*path, &header.text, error))
            return false;
        PUSH(solution->file.headers, header);
    }
    return adapters != NULL;
}

static bool examine_c(const struct suite *suite, struct solution *solution,
                      const struct toolchain *toolchain, struct error *error) {
    const char *code = c_solution_preprocess(solution, toolchain, error);
    if (!code) { /* the source as it stands may still tell what it was meant to be */
        struct error ignored;
        choose_problem(suite, solution, file_text_body(&solution->file.text), &ignored);
        return false;
    }
    if (!choose_problem(suite, solution, code, error))
        return false;
    const char *function = solution->problem->function;
    const struct outline outline = outline_of(code, function);
    bool is_included = outline.definitions.count > 0;
    FOR_EACH (definition, outline.definitions) {
        is_included &= definition->header && has_known_extension(definition->header);
        if (definition->takes_pointers && !definition->is_member &&
            strcmp(path_extension(solution->file.path), ".h") == 0)
            solution->form->dialect = &dialect_c;
    }
    if (is_included)
        solution->form->aside =
            text_format("only includes %s", path_name(outline.definitions.items->header));
    solution->language = solution->form->dialect->language;
    solution->form->call = solution->form->dialect->is_cxx ? call_of(&outline, function)
                                                           : (struct call){.callee = function};
    return read_headers(solution, &outline.headers, error);
}

/* A problem that is already set is the only one that is looked for. The problem and the form's
 * `aside` may be known even if this fails. */
static bool examine(const struct suite *suite, struct solution *solution,
                    const struct toolchain *toolchain, struct error *error) {
    if (!check_readable(solution, error))
        return false;
    if (solution->form->dialect)
        return examine_c(suite, solution, toolchain, error);
    const struct runtime *runtime = runtime_of(solution->file.path);
    solution->language = runtime->language;
    return choose_problem(suite, solution, file_text_body(&solution->file.text), error) &&
           (solution->runtime = runtime_version(runtime, error));
}

struct ahead {
    const struct solutions *solutions;
    const struct toolchain *toolchain;
    solution_step *step;
};

static void take_step(size_t index, void *context, FILE *result) {
    (void)result;
    const struct ahead *ahead = context;
    struct error ignored;
    if (ahead->solutions->items[index].status == STATUS_RIGHT)
        ahead->step(&ahead->solutions->items[index], ahead->toolchain, &ignored);
}

bool solutions_work_ahead(const struct solutions *solutions, const struct toolchain *toolchain,
                          solution_step *step, struct error *error) {
    return workers_run((struct work){.count = solutions->count,
                                     .context = &(struct ahead){solutions, toolchain, step},
                                     .perform = take_step},
                       error);
}

static void preprocess(const struct solution *solution, const struct toolchain *toolchain,
                       struct error *error) {
    if (solution->form->dialect && check_readable(solution, error))
        c_solution_preprocess(solution, toolchain, error);
}

/* Gives each file its form, and does the slow part of examining it. */
static bool look_ahead(struct solutions *solutions, const struct toolchain *toolchain,
                       struct error *error) {
    const char *scratch = folder_scratch(error);
    if (!scratch)
        return false;
    FOR_EACH_MUTABLE (solution, *solutions) {
        solution->form = arena_allocate(1, sizeof *solution->form);
        *solution->form = (struct solution_form){
            .scratch = text_format("%s/solver-%td", scratch, solution - solutions->items + 1),
            .dialect = dialect_of(solution->file.path),
            .refusal = STATUS_REFUSED};
    }
    return solutions_work_ahead(solutions, toolchain, preprocess, error);
}

static void turn_away(struct solution *solution, enum status status, const char *complaint) {
    solution->status = status;
    solution->complaint = text_format("%s", complaint);
}

static bool examine_found(const struct request *request, struct solutions *found,
                          const struct toolchain *toolchain, struct error *error) {
    FOR_EACH_MUTABLE (solution, *found) {
        solution->problem = request->problem;
        solution->file.includes = request->includes;
        /* Opening a pipe that lies in a folder would wait for ever. */
        if (solution->depth > 0 && file_is_special(solution->file.path))
            turn_away(solution, STATUS_REFUSED,
                      text_format("%s is not a regular file", solution->file.path));
        else if (!file_read(solution->file.path, &solution->file.text, error))
            turn_away(solution, STATUS_REFUSED, error->message);
    }
    if (!look_ahead(found, toolchain, error))
        return false;
    FOR_EACH_MUTABLE (solution, *found) {
        if (solution->complaint)
            continue;
        const bool ok = examine(request->suite, solution, toolchain, error);
        if (!ok && error->kind != ERROR_INPUT)
            return false;
        if (solution->depth > 0 && solution->form->aside)
            turn_away(solution, STATUS_SKIPPED,
                      text_format("%s %s", solution->file.path, solution->form->aside));
        else if (!ok)
            turn_away(solution, solution->form->refusal, error->message);
    }
    return true;
}

bool solutions_gather(const struct request *request, const struct toolchain *toolchain,
                      struct solutions *solutions, struct error *error) {
    struct solutions found = {0};
    if (!find_files(request, &found, error))
        return false;
    if (found.count == 0)
        return true;
    if (!examine_found(request, &found, toolchain, error))
        return false;
    size_t candidates = 0;
    FOR_EACH (solution, found) {
        candidates += solution->status != STATUS_SKIPPED;
        if (solution->status != STATUS_SKIPPED || !is_header(solution->file.path))
            PUSH(*solutions, *solution);
    }
    labels_give(request->suite, solutions);
    return candidates > 0 || failure(error, ERROR_INPUT, "no solution is below %s; for example, %s",
                                     request->solutions.items[0], found.items->complaint);
}

bool solutions_examine_again(const struct suite *suite, struct solutions *solutions,
                             const struct toolchain *toolchain, struct error *error) {
    if (!look_ahead(solutions, toolchain, error))
        return false;
    FOR_EACH_MUTABLE (solution, *solutions) {
        const char *before = solution->runtime;
        if (!examine(suite, solution, toolchain, error))
            return false;
        if (before && strcmp(before, solution->runtime) != 0)
            return failure(error, ERROR_INPUT,
                           "%s was measured with a different runtime (%s, not %s); start a new run",
                           solution->name, before, solution->runtime);
    }
    return true;
}

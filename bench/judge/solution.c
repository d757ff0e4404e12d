#include "bench/judge/solution.h"

#include "bench/contender/host.h"
#include "bench/judge/c_solution.h"
#include "bench/judge/script.h"
#include "bench/support/path.h"
#include "bench/support/scratch.h"
#include "bench/support/workers.h"

/* The heap to expect of code whose needs are unknown. */
enum { HEAP_PER_BYTE = 8 };

bool solution_has_extension(const char *path) {
    return dialect_of(path) || runtime_of(path);
}

static bool check_readable(const struct user_file *solution, struct error *error) {
    if (!solution_has_extension(solution->path))
        return failure(error, ERROR_INPUT,
                       "%s: a solver's name must end in one of .c .cpp .h .hpp %s", solution->path,
                       runtime_extensions());
    return file_text_body(&solution->text) ||
           failure(error, ERROR_INPUT, "%s: %s", solution->path, FILE_NOT_UTF8);
}

static enum presence presence_of(const struct user_file *solution, const char *code,
                                 const struct problem *problem) {
    if (!solution->form->dialect)
        return script_presence(runtime_of(solution->path), code, problem->function);
    const struct outline outline = outline_of(code, problem->function);
    if (!outline.is_mentioned)
        return PRESENCE_ABSENT;
    return outline.definitions.count || outline.is_unbalanced ? PRESENCE_DEFINED
                                                              : PRESENCE_MENTIONED;
}

/* A class of the judge's name, without the function, is a solution with a slip in it. */
static const char *aside_without_function(const struct user_file *solution, const char *code) {
    const bool has_class =
        solution->form->dialect
            ? outline_of(code, "").has_own_class && !c_solution_is_header(solution->path)
            : script_has_class(runtime_of(solution->path), code, OUTLINE_CLASS);
    return has_class ? NULL : "defines no puzzle's function";
}

static bool choose_problem(const struct suite *suite, struct user_file *solution, const char *code,
                           struct error *error) {
    const struct problem *chosen = solution->problem, *other = NULL;
    enum presence best = PRESENCE_ABSENT;
    size_t count = 0;
    solution->problem = NULL;
    error_set(error, ERROR_INPUT, "%s must define one of these functions:", solution->path);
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

static bool read_headers(struct user_file *solution, const struct names *paths,
                         struct error *error) {
    const char *adapters = path_of_data("adapters", error);
    solution->headers.count = 0; /* a stored plan has listed them too */
    FOR_EACH (path, *paths) {
        struct header header = {.path = *path};
        if (!adapters || strcmp(path_folder(*path), adapters) == 0)
            continue;
        if (!file_read(*path, &header.text, error))
            return false;
        PUSH(solution->headers, header);
    }
    return adapters != NULL;
}

static bool examine_c(const struct suite *suite, struct user_file *solution,
                      const struct toolchain *toolchain, struct error *error) {
    const char *code = c_solution_preprocess(solution, toolchain, error);
    if (!code) { /* the source as it stands may still tell what it was meant to be */
        struct error ignored;
        choose_problem(suite, solution, file_text_body(&solution->text), &ignored);
        return false;
    }
    if (!choose_problem(suite, solution, code, error))
        return false;
    const char *function = solution->problem->function;
    const struct outline outline = outline_of(code, function);
    bool is_included = outline.definitions.count > 0;
    FOR_EACH (definition, outline.definitions) {
        is_included &= definition->header && solution_has_extension(definition->header);
        if (definition->takes_pointers && !definition->is_member &&
            strcmp(path_extension(solution->path), ".h") == 0)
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

bool solution_examine(const struct suite *suite, struct user_file *solution,
                      const struct toolchain *toolchain, struct error *error) {
    if (!check_readable(solution, error))
        return false;
    if (solution->form->dialect)
        return examine_c(suite, solution, toolchain, error);
    const struct runtime *runtime = runtime_of(solution->path);
    solution->language = runtime->language;
    return choose_problem(suite, solution, file_text_body(&solution->text), error) &&
           (solution->runtime = runtime_version(runtime, error));
}

/* Work ahead only fills the scratch folder. What fails there is done again, and then reported. */
struct ahead {
    const struct user_files *files;
    const struct toolchain *toolchain;
};

static void preprocess_ahead(size_t index, void *context, FILE *result) {
    (void)result;
    const struct ahead *ahead = context;
    const struct user_file *file = &ahead->files->items[index];
    struct error ignored;
    if (file_is_right_solution(file) && file->form->dialect && check_readable(file, &ignored))
        c_solution_preprocess(file, ahead->toolchain, &ignored);
}

bool solutions_look_ahead(struct user_files *files, const struct toolchain *toolchain,
                          struct error *error) {
    const char *scratch = folder_scratch(error);
    if (!scratch)
        return false;
    FOR_EACH_MUTABLE (file, *files) {
        file->form = arena_allocate(1, sizeof *file->form);
        *file->form = (struct solution_form){
            .scratch = text_format("%s/solver-%td", scratch, file - files->items + 1),
            .dialect = dialect_of(file->path),
            .refusal = STATUS_REFUSED};
    }
    return workers_run((struct work){.count = files->count,
                                     .context = &(struct ahead){files, toolchain},
                                     .perform = preprocess_ahead},
                       error);
}

static bool compile_script(const struct user_file *solution, struct module *module,
                           struct error *error) {
    const struct runtime_source source = {solution->path, file_text_body(&solution->text),
                                          solution->problem, solution->form->scratch};
    const char *done = text_format("%s.done", solution->form->scratch);
    struct child compiler;
    struct child_result result;
    if (!runtime_prepare(runtime_of(solution->path), source, module, &compiler, error))
        return false;
    if (file_exists(done))
        return true;
    if (!child_try(&compiler, &result, error))
        return false;
    if (result.succeeded)
        return file_write(done, "", 0, error);
    if (!scratch_check_room(result.errors, error))
        return false;
    if (!strstr(result.output, "started\n"))
        return child_blame(compiler.arguments[0], &result, error);
    if (text_starts_with(result.errors, "it " COMPLAINT_OF_LACK))
        return failure(error, ERROR_INPUT, "%s%s", solution->path, result.errors + strlen("it"));
    solution->form->refusal = STATUS_DOES_NOT_COMPILE;
    return failure(error, ERROR_INPUT, "%s does not compile: %s", solution->path,
                   *result.errors ? result.errors
                                  : text_format("as it was loaded it %s", result.ending));
}

const struct contender *solution_compile(const struct user_file *solution,
                                         const struct toolchain *toolchain, uint32_t layouts,
                                         struct error *error) {
    struct module *module = arena_allocate(1, sizeof *module);
    struct contender *contender = arena_allocate(1, sizeof *contender);
    *module = (struct module){.host = toolchain->host, .from_user = true};
    *contender = (struct contender){solution->name, solution->problem, ROLE_USER,
                                    module,         HEAP_PER_BYTE,     toolchain->name};
    const bool ok = solution->form->dialect
                        ? c_solution_link(solution, toolchain, layouts, module, error)
                        : compile_script(solution, module, error);
    return ok ? contender : NULL;
}

static void compile_ahead(size_t index, void *context, FILE *result) {
    (void)result;
    const struct ahead *ahead = context;
    const struct user_file *file = &ahead->files->items[index];
    struct error ignored;
    if (file_is_right_solution(file) && file->form->dialect)
        c_solution_compile(file, ahead->toolchain, &ignored);
    else if (file_is_right_solution(file))
        compile_script(file, &(struct module){0}, &ignored);
}

bool solutions_compile(const struct user_files *files, const struct toolchain *toolchain,
                       uint32_t layouts, struct contenders *contenders, struct error *error) {
    if (!workers_run((struct work){.count = files->count,
                                   .context = &(struct ahead){files, toolchain},
                                   .perform = compile_ahead},
                     error))
        return false;
    FOR_EACH (file, *files) {
        if (!file_is_right_solution(file))
            continue;
        const struct contender *contender = solution_compile(file, toolchain, layouts, error);
        if (!contender)
            return false;
        PUSH(*contenders, *contender);
    }
    return true;
}

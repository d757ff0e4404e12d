#include "bench/contender/solution.h"

#include "bench/contender/script.h"
#include "bench/contender/unit.h"
#include "bench/support/path.h"
#include "bench/support/scratch.h"
#include "bench/support/workers.h"
#include "gen/board_file.h"
#include "solvers/registry.h"

/* The heap to expect of code whose needs are unknown. */
enum { SOLUTION_BYTES_PER_CELL = 32 };

bool solution_has_extension(const char *path) {
    return dialect_of(path) || runtime_of(path);
}

static bool open_solution(struct solution *solution, struct error *error) {
    static uint32_t opened;
    const char *path = solution->path, *scratch = folder_scratch(error);
    solution->refusal = STATUS_REFUSED;
    if (!scratch)
        return false;
    if (!solution_has_extension(path))
        return failure(error, ERROR_INPUT,
                       "%s: a solver's name must end in one of .c .cpp .h .hpp %s", path,
                       runtime_extensions());
    if (!file_text_body(&solution->text))
        return failure(error, ERROR_INPUT, "%s: %s", path, FILE_NOT_UTF8);
    if (!solution->scratch)
        solution->scratch = text_format("%s/solver-%u", scratch, ++opened);
    solution->dialect = dialect_of(path);
    return true;
}

static enum presence presence_of(const struct solution *solution, const char *code,
                                 const struct puzzle *puzzle) {
    if (!solution->dialect)
        return script_presence(runtime_of(solution->path), code, puzzle->leetcode_function);
    const struct outline outline = outline_of(code, puzzle->leetcode_function);
    if (!outline.is_mentioned)
        return PRESENCE_ABSENT;
    return outline.definitions.count || outline.is_unbalanced ? PRESENCE_DEFINED
                                                              : PRESENCE_MENTIONED;
}

/* A class of the judge's name, without the function, is a solution with a slip in it. */
static const char *aside_without_function(const struct solution *solution, const char *code) {
    const bool has_class =
        solution->dialect ? outline_of(code, "").has_own_class && !unit_is_header(solution->path)
                          : script_has_class(runtime_of(solution->path), code, OUTLINE_CLASS);
    return has_class ? NULL : "defines no puzzle's function";
}

static bool choose_puzzle(struct solution *solution, const char *code, struct error *error) {
    const struct puzzle *chosen = solution->puzzle, *other = NULL;
    enum presence best = PRESENCE_ABSENT;
    size_t count = 0;
    solution->puzzle = NULL;
    error_set(error, ERROR_INPUT, "%s must define one of these functions:", solution->path);
    for (const struct puzzle *const *puzzle = puzzles; *puzzle; puzzle++) {
        const enum presence presence = presence_of(solution, code, *puzzle);
        if (chosen && chosen != *puzzle) {
            other = presence == PRESENCE_DEFINED ? *puzzle : other;
            continue;
        }
        error_append(error, " %s (%s)", (*puzzle)->leetcode_function, (*puzzle)->name);
        if (presence == PRESENCE_ABSENT || presence < best)
            continue;
        count = presence == best ? count + 1 : 1;
        best = presence;
        solution->puzzle = count == 1 ? *puzzle : NULL;
    }
    if (best < PRESENCE_DEFINED)
        solution->aside =
            other ? text_format("solves %s", other->name) : aside_without_function(solution, code);
    if (count > 1)
        error_append(error, "; it has several, so choose with --puzzle");
    return count == 1;
}

static bool read_headers(struct solution *solution, const struct names *paths,
                         struct error *error) {
    const char *adapters = path_of_data("adapters", error);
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

static bool examine_unit(struct solution *solution, const struct toolchain *toolchain,
                         struct error *error) {
    const char *code = unit_preprocess(solution, toolchain, error);
    if (!code) { /* the source as it stands may still tell what it was meant to be */
        struct error ignored;
        choose_puzzle(solution, file_text_body(&solution->text), &ignored);
        return false;
    }
    if (!choose_puzzle(solution, code, error))
        return false;
    const char *function = solution->puzzle->leetcode_function;
    const struct outline outline = outline_of(code, function);
    bool is_included = outline.definitions.count > 0;
    FOR_EACH (definition, outline.definitions) {
        is_included &= definition->header && solution_has_extension(definition->header);
        if (definition->takes_pointers && !definition->is_member &&
            strcmp(path_extension(solution->path), ".h") == 0)
            solution->dialect = &dialect_c;
    }
    if (is_included)
        solution->aside =
            text_format("only includes %s", path_name(outline.definitions.items->header));
    solution->language = solution->dialect->language;
    solution->call =
        solution->dialect->is_cxx ? call_of(&outline, function) : (struct call){.callee = function};
    return read_headers(solution, &outline.headers, error);
}

bool solution_find_puzzle(struct solution *solution, const struct toolchain *toolchain,
                          struct error *error) {
    if (!open_solution(solution, error))
        return false;
    if (solution->dialect)
        return examine_unit(solution, toolchain, error);
    const struct runtime *runtime = runtime_of(solution->path);
    solution->language = runtime->language;
    return choose_puzzle(solution, file_text_body(&solution->text), error) &&
           (solution->runtime = runtime_version(runtime, error));
}

/* Work ahead only fills the scratch folder. What fails there is done again, and then reported. */
struct ahead {
    const struct solutions *solutions;
    const struct toolchain *toolchain;
};

static void preprocess_ahead(size_t index, void *context, FILE *result) {
    (void)result;
    const struct ahead *ahead = context;
    struct error ignored;
    if (ahead->solutions->items[index].dialect)
        unit_preprocess(&ahead->solutions->items[index], ahead->toolchain, &ignored);
}

bool solutions_look_ahead(struct solutions *solutions, const struct toolchain *toolchain,
                          struct error *error) {
    for (size_t index = 0; index < solutions->count; index++)
        if (!open_solution(&solutions->items[index], error) && error->kind != ERROR_INPUT)
            return false;
    return workers_run((struct work){.count = solutions->count,
                                     .context = &(struct ahead){solutions, toolchain},
                                     .perform = preprocess_ahead},
                       error);
}

static bool compile_script(struct solution *solution, struct module *module, struct error *error) {
    const struct runtime_source source = {solution->path, file_text_body(&solution->text),
                                          solution->puzzle, solution->scratch};
    const char *done = text_format("%s.done", solution->scratch);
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
    solution->refusal = STATUS_DOES_NOT_COMPILE;
    return scratch_check_room(result.errors, error) &&
           failure(error, ERROR_INPUT, "%s does not compile: %s", solution->path,
                   *result.errors ? result.errors : text_format("its compiler %s", result.ending));
}

static bool make_contender(struct solution *solution, const struct toolchain *toolchain,
                           uint32_t layouts, struct contender *contender, struct error *error) {
    struct module *module = arena_allocate(1, sizeof *module);
    *contender = (struct contender){path_stem(solution->path), solution->puzzle, ROLE_USER, module,
                                    SOLUTION_BYTES_PER_CELL,   toolchain->name};
    return solution->dialect ? unit_link(solution, toolchain, layouts, module, error)
                             : compile_script(solution, module, error);
}

bool solution_compile(struct solution *solution, const struct toolchain *toolchain,
                      struct contender *contender, struct error *error) {
    return make_contender(solution, toolchain, 0, contender, error);
}

static void compile_ahead(size_t index, void *context, FILE *result) {
    (void)result;
    const struct ahead *ahead = context;
    struct solution *solution = &ahead->solutions->items[index];
    struct error ignored;
    if (solution->dialect)
        unit_compile(solution, ahead->toolchain, &ignored);
    else
        compile_script(solution, &(struct module){0}, &ignored);
}

bool solutions_compile(const struct solutions *solutions, const struct toolchain *toolchain,
                       uint32_t layouts, struct contenders *contenders, struct error *error) {
    if (!workers_run((struct work){.count = solutions->count,
                                   .context = &(struct ahead){solutions, toolchain},
                                   .perform = compile_ahead},
                     error))
        return false;
    for (size_t index = 0; index < solutions->count; index++) {
        struct contender contender;
        if (!make_contender(&solutions->items[index], toolchain, layouts, &contender, error))
            return false;
        PUSH(*contenders, contender);
    }
    return true;
}

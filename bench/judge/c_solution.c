/* Compiles a C or C++ solution: the adapter, the unchanged solution, and one call. Its symbols are
 * hidden, so that no library calls a helper of the user's in place of a function of libc. */
#include "bench/judge/solution.h"

#include "bench/harness/support/path.h"

/* gnu89 inline gives a plain `inline` helper a body to link against. */
const struct dialect dialect_c = {.language = "C",
                                  .extensions = " .c ",
                                  .adapter = "adapters/c.h",
                                  .flags =
                                      "-x c -fgnu89-inline -Werror=implicit-function-declaration",
                                  .standards = {"gnu11"},
                                  .form = "it must take (int**, int, int*) and return an int"};

/* 2b is the name for C++23 that its first compilers know too. C++23 refuses some code that C++20
 * takes, such as a variable named like one of its new functions. */
static const struct dialect dialect_cxx = {
    .language = "C++",
    .extensions = " .cpp .cc .cxx .c++ .C .hpp .hh .hxx .h ",
    .adapter = "adapters/cpp.hpp",
    .is_cxx = true,
    .flags = "-x c++",
    .standards = {"gnu++2b", "gnu++20"},
    .form = "it must take a vector<vector<int>>& and return an int, and a method must be public, "
            "in a class that can be made without arguments"};

const struct dialect *dialect_of(const char *path) {
    return path_has_extension(path, dialect_c.extensions)     ? &dialect_c
           : path_has_extension(path, dialect_cxx.extensions) ? &dialect_cxx
                                                              : NULL;
}

struct translation_unit {
    const struct solution *solution;
    const struct toolchain *toolchain;
    const char *file;
};

static struct translation_unit unit_of(const struct solution *solution,
                                       const struct toolchain *toolchain) {
    const char *compiler = solution->form->dialect->is_cxx ? toolchain->cxx : toolchain->cc;
    char *key = text_format("%s %s", compiler, toolchain->flags);
    return (struct translation_unit){
        solution, toolchain,
        text_format("%s/%s", solution->form->scratch,
                    file_text_digest(&(struct file_text){key, strlen(key)}))};
}

/* #line makes the compiler's messages and the debug information name the user's own file. */
static bool write_unit(const struct translation_unit *unit, const char *callee,
                       struct error *error) {
    struct file_writer writer;
    if (!folder_create(unit->solution->form->scratch, error) ||
        !file_begin(&writer, unit->file, error))
        return false;
    fputs("#line 1 \"", writer.stream);
    for (const char *at = unit->solution->file.path; *at; at++)
        fprintf(writer.stream, "\\%03o", (unsigned char)*at);
    fprintf(writer.stream, "\"\n%s\n\n", file_text_body(&unit->solution->file.text));
    if (callee)
        fprintf(writer.stream, "#line 1 \"the call of %s\"\nSNAKEBENCH_CALL(%s)\n",
                unit->solution->problem->function, callee);
    return file_commit(&writer, error);
}

static bool run_compiler(const struct translation_unit *unit, const char *standard,
                         const char *options, const char *output, struct error *error) {
    const struct solution *solution = unit->solution;
    const char *adapter = path_of_data(solution->form->dialect->adapter, error);
    const struct dialect *dialect = solution->form->dialect;
    struct source source = {
        unit->file, dialect->is_cxx,
        .options = text_format("%s -fvisibility=hidden -std=%s", dialect->flags, standard)};
    PUSH(source.words, text_format("-iquote%s", path_as_operand(path_folder(solution->file.path))));
    FOR_EACH (folder, solution->file.includes)
        PUSH(source.words, text_format("-I%s", path_as_operand(*folder)));
    PUSH(source.words, "-include");
    PUSH(source.words, adapter);
    return adapter &&
           toolchain_run_one(source_compilation(unit->toolchain, source, options, output), error);
}

/* Leaves out the lines that only tell how our adapter came to include a header. */
static void blame_source(const struct solution *solution, struct error *error) {
    const char *adapter = solution->form->dialect->adapter;
    const struct names lines = names_split(error->message, "\n");
    const char *fatal = strstr(error->message, "fatal error: "); /* gcc's words, then clang's */
    const bool lacks_header =
        fatal && (strstr(fatal, ": No such file") || strstr(fatal, "' file not found"));
    solution->form->refusal = lacks_header ? STATUS_REFUSED : STATUS_DOES_NOT_COMPILE;
    error_set(error, ERROR_INPUT, "%s does not compile: ", solution->file.path);
    FOR_EACH (line, lines)
        if (!strstr(*line, adapter) && !strstr(*line, "from <"))
            error_append(error, "%s\n", *line);
}

/* The newest standard's messages are shown, unless the compiler does not know it. */
static bool run_in_any_standard(const struct translation_unit *unit, const char *options,
                                const char *output, struct error *error) {
    struct error newest = {0};
    for (const char *const *standard = unit->solution->form->dialect->standards; *standard;
         standard++) {
        if (run_compiler(unit, *standard, options, output, error))
            return true;
        if (error->kind != ERROR_INPUT)
            return false;
        if (!newest.kind && !strstr(error->message, text_format("-std=%s", *standard)))
            newest = *error;
    }
    *error = newest.kind ? newest : *error;
    blame_source(unit->solution, error);
    return false;
}

const char *c_solution_preprocess(const struct solution *solution,
                                  const struct toolchain *toolchain, struct error *error) {
    const struct translation_unit unit = unit_of(solution, toolchain);
    const char *whole = text_format("%s.i", unit.file), *own = text_format("%s.own", unit.file);
    struct file_text text;
    if (file_exists(own))
        return file_read(own, &text, error) ? text.data : NULL;
    if (!write_unit(&unit, NULL, error) || !run_in_any_standard(&unit, "-E -w", whole, error) ||
        !file_read(whole, &text, error))
        return NULL;
    remove(whole); /* megabytes, for each of a class's files */
    const char *code = outline_own_code(text.data);
    return file_write(own, code, strlen(code), error) ? code : NULL;
}

static void refuse(const struct solution *solution, const char *trouble, struct error *error) {
    solution->form->refusal = STATUS_REFUSED;
    error_set(error, ERROR_INPUT, "%s %s", solution->file.path, trouble);
}

const char *c_solution_compile(const struct solution *solution, const struct toolchain *toolchain,
                               struct error *error) {
    const struct translation_unit unit = unit_of(solution, toolchain);
    const char *object = text_format("%s.o", unit.file);
    if (file_exists(object) || (write_unit(&unit, solution->form->call.callee, error) &&
                                run_in_any_standard(&unit, "-c", object, error)))
        return object;
    if (error->kind != ERROR_INPUT)
        return NULL;
    /* If it also fails without the call, as with a missing brace, the compiler's words are about
     * the user's code. If not, they would be about ours. */
    if (solution->form->call.trouble)
        refuse(solution, solution->form->call.trouble, error);
    else if (strstr(error->message, "the call of ") && write_unit(&unit, NULL, error) &&
             run_in_any_standard(&unit, "-fsyntax-only -w", NULL, error))
        refuse(solution,
               text_format("has no %s that the judge could call: %s", solution->problem->function,
                           solution->form->dialect->form),
               error);
    return NULL;
}

struct program *c_solution_link(const struct solution *solution, const struct toolchain *toolchain,
                                struct error *error) {
    const char *object = c_solution_compile(solution, toolchain, error);
    if (!object)
        return NULL;
    struct program *program = program_link(toolchain, solution->form->dialect->is_cxx,
                                           (struct names){.items = &object, .count = 1}, error);
    if (program)
        return program;
    const char *name = program_undefined_name(error);
    if (name)
        refuse(solution,
               text_format("needs a library or another file, which the judge would not "
                           "link: nothing defines %s",
                           name),
               error);
    else if (error->kind == ERROR_INPUT)
        blame_source(solution, error);
    return NULL;
}

#include "bench/judge/runtime.h"

#include <errno.h>
#include <unistd.h>

#include "bench/harness/contender/host.h"
#include "bench/harness/support/path.h"
#include "bench/harness/support/scratch.h"
#include "bench/judge/solution.h"

enum { COMPILE_SECONDS = 30 };

/* A host is timed on one core, and is killed, so it should leave no file behind. The sizes keep
 * Java's heap from growing with the machine's memory. */
#define JAVA "java -XX:+UseSerialGC -XX:-UsePerfData -Xmn32m -Xms256m -Xmx8g "
/* Else V8 would learn from a large board to allocate in a way that slows every later small one. */
#define NODE "node --single-threaded-gc --no-allocation-site-pretenuring --no-warnings "

static const struct runtime runtimes[] = {
    {.language = "Python",
     .extensions = " .py ",
     .definers = " def ",
     .comment = "#",
     .tools = {{"python3", "python3", "Python", "3.9"}},
     .compile = "python3 -B -E adapters/python.py",
     .serve = "python3 -B -E adapters/python.py",
     .slowdown = 10},
    {.language = "Java",
     .extensions = " .java ",
     .definers = " int Integer ",
     .comment = "//",
     .tools = {{"java", "default-jdk-headless", "Java", "11"},
               {"javac", "default-jdk-headless", NULL, "11"}},
     .compile = JAVA "-XX:TieredStopAtLevel=1 adapters/Compile.java adapters",
     .serve = JAVA "--add-opens=java.base/java.io=ALL-UNNAMED -cp MODULE snakebench.Host",
     .has_jit = true,
     .slowdown = 4},
    {.language = "JavaScript",
     .extensions = " .js .mjs .cjs ",
     .definers = " function ",
     .comment = "//",
     .tools = {{"node", "nodejs", "Node.js", "18"}},
     .compile = NODE "adapters/node.cjs",
     .serve = NODE "adapters/node.cjs",
     .has_jit = true,
     .slowdown = 4},
    {.language = "TypeScript",
     .extensions = " .ts ",
     .definers = " function ",
     .comment = "//",
     .tools = {{"node", "nodejs", "Node.js", "18"}, {"tsc", "node-typescript", "tsc", "4.5"}},
     .compile = NODE "--enable-source-maps adapters/node.cjs",
     .serve = NODE "--enable-source-maps adapters/node.cjs",
     .has_jit = true,
     .slowdown = 4},
};

const struct runtime *runtime_of(const char *path) {
    for (size_t index = 0; index < COUNT_OF(runtimes); index++)
        if (path_has_extension(path, runtimes[index].extensions))
            return &runtimes[index];
    return NULL;
}

static const char *usual_extension(const struct runtime *runtime) {
    return strtok(text_format("%s", runtime->extensions), " ");
}

const char *runtime_extensions(void) {
    const char *text = usual_extension(runtimes);
    for (size_t index = 1; index < COUNT_OF(runtimes); index++)
        text = text_format("%s %s", text, usual_extension(&runtimes[index]));
    return text;
}

/* It runs where the hosts do, as a version manager may choose by the folder. */
static const char *ask_version(const struct runtime *runtime, const struct runtime_tool *tool,
                               struct error *error) {
    const struct child child = {.arguments = (const char *[]){tool->program, "--version", NULL},
                                .folder = folder_scratch(error),
                                .limits.seconds = COMPILE_SECONDS};
    struct child_result result;
    if (!child.folder || !child_try(&child, &result, error))
        return NULL;
    const char *number = result.output + strcspn(result.output, "0123456789");
    number = text_format("%.*s", (int)strcspn(number, ", \r\n"), number);
    if (result.succeeded && strverscmp(number, tool->oldest) >= 0)
        return number;
    if (result.succeeded)
        error_set(error, ERROR_INPUT, "%s needs %s %s or later, and PATH has %s", runtime->language,
                  tool->program, tool->oldest, number);
    else if (strcmp(result.ending, CHILD_NOT_STARTED) == 0)
        error_set(error, ERROR_INPUT, "%s needs the program %s, from the Debian package %s",
                  runtime->language, tool->program, tool->package);
    else
        child_blame(tool->program, &result, error);
    return NULL;
}

const char *runtime_version(const struct runtime *runtime, struct error *error) {
    static const char *known[COUNT_OF(runtimes)];
    if (known[runtime - runtimes])
        return known[runtime - runtimes];
    const char *text = "";
    for (size_t index = 0; index < COUNT_OF(runtime->tools); index++) {
        const struct runtime_tool *tool = &runtime->tools[index];
        const char *version = tool->program ? ask_version(runtime, tool, error) : "";
        if (!version)
            return NULL;
        if (tool->title)
            text = text_format("%s%s%s %s", text, *text ? ", " : "", tool->title, version);
    }
    return known[runtime - runtimes] = text;
}

/* Lists offsets into struct exchange, so that no adapter has to know its layout. See runtime.h. */
static const char *places_text(void) {
    return text_format(
        "%zu,%zu,%zu,%zu,%zu,%zu,%zu,%d,%d", offsetof(struct exchange, request.calls.first),
        offsetof(struct exchange, reply.answered), offsetof(struct exchange, reply.usage.seconds),
        offsetof(struct exchange, answers), offsetof(struct exchange, sizes),
        offsetof(struct exchange, starts), offsetof(struct exchange, complaint),
        EXCHANGE_COMPLAINT_SIZE, EXCHANGE_BYTES);
}

/* `last` is NULL for a host, whose program is added when it starts. */
static const char *const *command_of(const char *start, const struct solution *solution,
                                     const char *last, struct error *error) {
    struct names words = {0};
    names_add_words(&words, start);
    for (size_t index = 0; index < words.count; index++) {
        const char **word = &words.items[index];
        if (strcmp(*word, "MODULE") == 0)
            *word = solution->form->scratch;
        else if (text_starts_with(*word, "adapters") && !(*word = path_of_data(*word, error)))
            return NULL;
    }
    PUSH(words, solution->file.path);
    PUSH(words, solution->problem->function);
    PUSH(words, places_text());
    PUSH(words, last);
    PUSH(words, NULL);
    return words.items;
}

static bool link_libraries(const char *folder, struct error *error) {
    const char *libraries = path_of_data("libraries", error),
               *link = path_join(folder, "libraries");
    return libraries &&
           (symlink(libraries, link) == 0 || errno == EEXIST ||
            failure(error, ERROR_FAILED, "cannot create %s: %s", link, strerror(errno)));
}

static bool blame(const struct solution *solution, const char *program,
                  const struct child_result *result, struct error *error) {
    if (!scratch_check_room(result->errors, error))
        return false;
    if (!strstr(result->output, "started\n"))
        return child_blame(program, result, error);
    if (text_starts_with(result->errors, "it " COMPLAINT_OF_LACK))
        return failure(error, ERROR_INPUT, "%s%s", solution->file.path,
                       result->errors + strlen("it"));
    solution->form->refusal = STATUS_DOES_NOT_COMPILE;
    return failure(error, ERROR_INPUT, "%s does not compile: %s", solution->file.path,
                   *result->errors ? result->errors
                                   : text_format("as it was loaded it %s", result->ending));
}

struct program *runtime_compile(const struct solution *solution, struct error *error) {
    struct program *program = arena_allocate(1, sizeof *program);
    const struct runtime *runtime = runtime_of(solution->file.path);
    const char *folder = solution->form->scratch, *done = text_format("%s.done", folder);
    const char *text = file_text_body(&solution->file.text);
    *program = (struct program){.file = folder,
                                .runtime = command_of(runtime->serve, solution, NULL, error),

                                .has_jit = runtime->has_jit,
                                .slowdown = runtime->slowdown};
    const struct child compiler = {.arguments =
                                       command_of(runtime->compile, solution, folder, error),
                                   .folder = folder,
                                   .limits.seconds = COMPILE_SECONDS};
    if (!program->runtime || !compiler.arguments)
        return NULL;
    if (file_exists(done))
        return program;
    struct child_result result;
    const bool ok = folder_create(folder, error) && link_libraries(folder, error) &&
                    file_write(text_format("%s/solution%s", folder, usual_extension(runtime)), text,
                               strlen(text), error) &&
                    child_try(&compiler, &result, error) &&
                    (result.succeeded ? file_write(done, "", 0, error)
                                      : blame(solution, compiler.arguments[0], &result, error));
    return ok ? program : NULL;
}

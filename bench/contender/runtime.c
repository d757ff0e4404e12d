#include "bench/contender/runtime.h"

#include "bench/support/file.h"
#include "bench/support/path.h"
#include "bench/support/scratch.h"

struct runtime {
    const char *language, *extensions;
};

static const struct runtime runtimes[] = {{"Python", ".py"}};

const struct runtime *runtime_of(const char *path) {
    return strcmp(path_name(path) + strlen(path_stem(path)), runtimes->extensions) ? NULL : runtimes;
}

const char *runtime_extensions(void) {
    return runtimes->extensions;
}

const char *runtime_language(const struct runtime *runtime) {
    return runtime->language;
}

const char *runtime_version(const struct runtime *runtime, struct error *error) {
    (void)runtime;
    struct child_result result;
    const struct child child = {.arguments = (const char *const[]){"python3", "--version", NULL}};
    return child_run(&child, &result, error) ? strtok(text_format("%s", result.output), "\n") : NULL;
}

bool runtime_mentions(const struct runtime *runtime, const char *source, const char *name) {
    (void)runtime;
    return strstr(source, name) != NULL;
}

bool runtime_prepare(const struct runtime *runtime, struct runtime_source source,
                     struct module *module, struct child *compiler, struct error *error) {
    (void)module, (void)compiler;
    return failure(error, ERROR_INPUT, "%s: no adapter for %s", source.path, runtime->language);
}

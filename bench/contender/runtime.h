/* The languages whose solutions cannot be shared objects. Each has a runtime on the user's machine,
 * and an adapter under bench/adapters/ that runs in it as a host. */
#ifndef BENCH_CONTENDER_RUNTIME_H
#define BENCH_CONTENDER_RUNTIME_H

#include "bench/contender/contender.h"
#include "bench/support/child.h"

struct runtime;

/* By the extension of a solution's path. NULL for any other language. */
const struct runtime *runtime_of(const char *path);

/* ".py .java ...", for messages. */
const char *runtime_extensions(void);

/* Such as "Python". */
const char *runtime_language(const struct runtime *runtime);

/* Such as "CPython 3.11.2". If the machine lacks it, that is ERROR_INPUT with its Debian package. */
const char *runtime_version(const struct runtime *runtime, struct error *error);

/* Whether the name stands in the code, outside comments and strings. */
bool runtime_mentions(const struct runtime *runtime, const char *source, const char *name);

struct runtime_source {
    const char *path; /* the user's, for messages */
    const char *text;
    const struct puzzle *puzzle;
};

/* Fills in the module, which can be served once `compiler` has run and succeeded. If that fails,
 * what it wrote to stderr says why, in the user's own lines. */
bool runtime_prepare(const struct runtime *runtime, struct runtime_source source,
                     struct module *module, struct child *compiler, struct error *error);

#endif

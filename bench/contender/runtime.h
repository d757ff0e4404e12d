/* The languages whose solutions cannot be shared objects. Each has a runtime on the user's machine,
 * and an adapter under bench/adapters/ that runs in it as a host.
 *
 * An adapter has two commands, which end with the same words: the user's path, the name of the
 * function, the places of the exchange's fields (see places_text) and the module, which is a folder
 * that holds solution.EXTENSION. The first compiles the solution, or tells on stderr why it cannot
 * run. The second also gets the two descriptors of bench/host/protocol.h, and serves
 * OPERATION_TIME. */
#ifndef BENCH_CONTENDER_RUNTIME_H
#define BENCH_CONTENDER_RUNTIME_H

#include "bench/contender/contender.h"
#include "bench/support/child.h"

/* A program that must be on PATH, and that answers --version. */
struct runtime_tool {
    const char *program, *title, *package;
};

struct runtime {
    const char *language;
    const char *extensions; /* with a space on both sides of each; the first is the usual one */
    const char *definers;   /* words before the name of a function that is defined; spaced alike */
    const char *comment;    /* starts one that ends with its line */
    struct runtime_tool tools[2];
    /* The start of its two commands. A word that starts with "adapters" names an installed file,
     * and MODULE is the module's folder. */
    const char *compile, *serve;
    bool has_jit;
    double slowdown; /* scales the time that a solution may take for a cell */
};

/* By the extension of a solution's path. NULL for any other language. */
const struct runtime *runtime_of(const char *path);

/* ".py .java ...", for messages. */
const char *runtime_extensions(void);

/* Such as "Node.js 18.20.4". If the machine lacks it, that is ERROR_INPUT with its Debian package.
 */
const char *runtime_version(const struct runtime *runtime, struct error *error);

struct runtime_source {
    const char *path; /* the user's, for messages */
    const char *text;
    const struct puzzle *puzzle;
    const char *folder; /* an absolute path for this solution alone; it is created */
};

/* Fills in the module, which can be served once `compiler` has run and succeeded. If that fails,
 * what it wrote to stderr says why, in the user's own lines. */
bool runtime_prepare(const struct runtime *runtime, struct runtime_source source,
                     struct module *module, struct child *compiler, struct error *error);

#endif

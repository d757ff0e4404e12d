/* The one way from source files to a contender's program: compile each, and link the objects with
 * the runner. What a compiler or a linker refuses is ERROR_INPUT, with all that it said. */
#ifndef BENCH_HARNESS_CONTENDER_PROGRAM_H
#define BENCH_HARNESS_CONTENDER_PROGRAM_H

#include "bench/harness/contender/contender.h"
#include "bench/harness/contender/toolchain.h"

struct source {
    const char *path;
    bool is_cxx;
    /* Options before and behind the toolchain's flags, or NULL. They are split at spaces. */
    const char *defaults, *options;
    struct names words; /* further options that stay whole, as they may hold a path */
};

struct sources {
    VECTOR_OF(struct source);
};

/* Returns the compiler command for a source. `mode` says what to produce, such as "-c". */
struct compilation source_compilation(const struct toolchain *toolchain, struct source source,
                                      const char *mode, const char *output);

/* Compiles the sources in parallel into the scratch folder, and adds the paths of their objects. */
bool sources_compile(const struct toolchain *toolchain, const struct sources *sources,
                     struct names *objects, struct error *error);

/* `files` are objects, of which one is an adapter, and any libraries. NULL on failure. */
struct program *program_link(const struct toolchain *toolchain, bool is_cxx, struct names files,
                             struct error *error);

/* Describes an executable that has already been linked from `files`. */
struct program *program_adopt(const struct toolchain *toolchain, struct names files,
                              const char *executable, struct error *error);

/* The first name that a failed link found undefined, or NULL. */
const char *program_undefined_name(const struct error *error);

#endif

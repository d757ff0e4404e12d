/* A compiler with its flags, and making a program with it. */
#ifndef BENCH_HARNESS_CONTENDER_TOOLCHAIN_H
#define BENCH_HARNESS_CONTENDER_TOOLCHAIN_H

#include "bench/harness/contender/contender.h"
#include "bench/harness/support/names.h"

struct toolchain {
    const char *name;     /* the text that the user gave; "" for the program's own */
    const char *compiler; /* its own name for itself */
    const char *cc, *cxx; /* commands */
    const char *flags;    /* of every variant */
    bool sanitized;       /* those have AddressSanitizer */
};

/* The one that built this program. */
struct toolchain toolchain_own(void);

/* From text such as "clang -O3". A compiler that does not run, or that refuses the flags, is
 * ERROR_INPUT. */
bool toolchain_parse(const char *text, struct toolchain *toolchain, struct error *error);

/* The same compiler, with the flags that check memory. */
struct toolchain toolchain_sanitized(const struct toolchain *toolchain);

/* Changes with the compiler, its flags, and what -march=native makes of this CPU. */
const char *toolchain_identity(const struct toolchain *toolchain, struct error *error);

/* A call of a compiler. The words of `command` and `options` are split at spaces, so no path may
 * be among them; `files` stay whole. */
struct compilation {
    const char *command, *options;
    struct names files;
    const char *output;
};

struct compilations {
    VECTOR_OF(struct compilation);
};

/* Runs them side by side. If a compiler fails, that is ERROR_INPUT with all that it said. */
bool toolchain_run(const struct compilations *compilations, struct error *error);
bool toolchain_run_one(struct compilation compilation, struct error *error);

/* The call that links the objects, which include an adapter, and the runner into a program. It has
 * the same output. NULL if the runner is not installed. */
const struct compilation *toolchain_link_of(const struct compilation *objects, struct error *error);

/* Makes that call, and gives the program its file. */
bool toolchain_link(const struct compilation *objects, struct program *program,
                    struct error *error);

/* The first name that a failed link found undefined, or NULL. */
const char *toolchain_undefined_name(const struct error *error);

#endif

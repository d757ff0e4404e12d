/* A compiler with its flags. */
#ifndef BENCH_HARNESS_CONTENDER_TOOLCHAIN_H
#define BENCH_HARNESS_CONTENDER_TOOLCHAIN_H

#include "bench/harness/support/tree.h"
#include "common/error.h"

struct toolchain {
    const char *name;        /* the text that the user gave; "" for the program's own */
    const char *compiler;    /* its own name for itself */
    const char *cc, *cxx;    /* commands */
    const char *flags;       /* of every variant */
    bool sanitized;          /* those have AddressSanitizer */
    const struct tree *tree; /* whose sources it compiles; NULL outside `ab --ref` */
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
    const struct tree *tree; /* to run in, or NULL */
};

struct compilations {
    VECTOR_OF(struct compilation);
};

/* Runs them side by side. If a compiler fails, that is ERROR_INPUT with all that it said. */
bool toolchain_run(const struct compilations *compilations, struct error *error);
bool toolchain_run_one(struct compilation compilation, struct error *error);

/* The same, and gives what the compiler printed, or NULL. */
const char *toolchain_ask(struct compilation compilation, struct error *error);

#endif

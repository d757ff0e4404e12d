/* A compiler with its flags. */
#ifndef BENCH_HARNESS_CONTENDER_TOOLCHAIN_H
#define BENCH_HARNESS_CONTENDER_TOOLCHAIN_H

#include "bench/harness/support/tree.h"
#include "common/error.h"

struct toolchain {
    const char *name;        /* the text that the user gave; "" for the program's own */
    const char *compiler;    /* as its --version names it */
    const char *cc, *cxx;    /* commands */
    const char *flags;       /* with which every variant is compiled */
    bool sanitized;          /* `flags` turn on AddressSanitizer */
    const struct tree *tree; /* whose sources it compiles; NULL outside `ab --ref` */
};

/* The toolchain that built snakebench itself. */
struct toolchain toolchain_own(void);

/* Parses text such as "clang -O3". If the compiler does not run or rejects the flags, that is
 * ERROR_INPUT. */
bool toolchain_parse(const char *text, struct toolchain *toolchain, struct error *error);

/* The same compiler, with the flags that check memory. */
struct toolchain toolchain_sanitized(const struct toolchain *toolchain);

/* Returns a text that changes with the compiler, its flags, and what -march=native means here. */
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

/* Runs the compilations in parallel. A failure is ERROR_INPUT, with the compiler's output. */
bool toolchain_run(const struct compilations *compilations, struct error *error);
bool toolchain_run_one(struct compilation compilation, struct error *error);

/* Runs one compilation and returns its stdout, or NULL on failure. */
const char *toolchain_ask(struct compilation compilation, struct error *error);

#endif

/* A compiler with its flags, and making a module with it. */
#ifndef BENCH_CONTENDER_TOOLCHAIN_H
#define BENCH_CONTENDER_TOOLCHAIN_H

#include "bench/contender/contender.h"
#include "bench/support/names.h"

struct toolchain {
    const char *name;        /* the text that the user gave; "" for the program's own */
    const char *compiler;    /* its own name for itself */
    const char *cc, *cxx;    /* commands */
    const char *flags;       /* of every variant */
    const char *const *host; /* that its modules need, as in struct module */
};

/* The one that built this program. */
struct toolchain toolchain_own(void);

/* From text such as "clang -O3". A compiler that does not run, or that refuses the flags, is
 * ERROR_INPUT. */
bool toolchain_parse(const char *text, struct toolchain *toolchain, struct error *error);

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

/* The call that links the objects into a module that can be measured; and making that call. */
const struct compilation *toolchain_link_of(const struct compilation *objects);
bool toolchain_link(const struct compilation *objects, struct module *module, struct error *error);

/* The first name that a failed link found undefined, or NULL. */
const char *toolchain_undefined_name(const struct error *error);

/* Links them into OUTPUT.so, without the heap meter, and fails at any name that nothing defines. */
bool toolchain_link_alone(const struct compilation *objects, struct module *module,
                          struct error *error);

#endif

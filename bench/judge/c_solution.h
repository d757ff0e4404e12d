/* Compiles a C or C++ solution: the adapter, the solution as it is, and one call. Its own symbols
 * stay hidden, so its `main` and its helpers clash with nothing. What takes time is kept in the
 * scratch folder, where a later call finds it, even in another process. */
#ifndef BENCH_JUDGE_C_SOLUTION_H
#define BENCH_JUDGE_C_SOLUTION_H

#include "bench/contender/toolchain.h"
#include "bench/judge/form.h"

struct dialect {
    const char *language, *extensions, *adapter;
    bool is_cxx;
    const char *flags;
    const char *standards[3]; /* the first that compiles it is taken; up to NULL */
    const char *form;         /* that the function must have */
};

extern const struct dialect dialect_c;

/* NULL unless it is C or C++. A header counts as C++. */
const struct dialect *dialect_of(const char *path);

bool c_solution_is_header(const char *path);

/* Gives the user's own part of the preprocessed code, or NULL. */
const char *c_solution_preprocess(const struct user_file *solution,
                                  const struct toolchain *toolchain, struct error *error);

/* Gives the object's path, or NULL. */
const char *c_solution_compile(const struct user_file *solution, const struct toolchain *toolchain,
                               struct error *error);

/* Compiles and links. With no `layouts` the module is for checking alone, and whatever the solution
 * needs but lacks is found out here. */
bool c_solution_link(const struct user_file *solution, const struct toolchain *toolchain,
                     uint32_t layouts, struct module *module, struct error *error);

#endif

/* A user's solution, exactly as LeetCode takes it, in any language. */
#ifndef BENCH_JUDGE_SOLUTION_H
#define BENCH_JUDGE_SOLUTION_H

#include "bench/contender/toolchain.h"
#include "bench/problem/suite.h"

/* Whether a solution could have this name. */
bool solution_has_extension(const char *path);

/* Gives each file its form, and does the slow part of solution_examine for all the solutions,
 * on all cores. */
bool solutions_look_ahead(struct user_files *files, const struct toolchain *toolchain,
                          struct error *error);

/* Tells the problem from the code. One that is already set is the only one that is looked for. The
 * problem and the form's `aside` may be known even if this fails. */
bool solution_examine(const struct suite *suite, struct user_file *solution,
                      const struct toolchain *toolchain, struct error *error);

/* Compiles an examined solution, once for a toolchain. With no `layouts` it is fit for checking,
 * but not for measuring. */
const struct contender *solution_compile(const struct user_file *solution,
                                         const struct toolchain *toolchain, uint32_t layouts,
                                         struct error *error);

/* The same for all that are right, on all cores. */
bool solutions_compile(const struct user_files *files, const struct toolchain *toolchain,
                       uint32_t layouts, struct contenders *contenders, struct error *error);

#endif

/* The puzzles' variants as a module. */
#ifndef BENCH_PUZZLE_MODULE_H
#define BENCH_PUZZLE_MODULE_H

#include "bench/contender/toolchain.h"
#include "bench/problem/suite.h"

/* The `compile` of their suite. What it compiles is kept in the user's cache, and used again. */
const struct module *puzzle_module(const struct suite *suite, const struct toolchain *toolchain,
                                   const char *commit, struct error *error);

bool puzzle_list_code(const struct suite *suite, const struct module *module,
                      struct variant_codes *codes, struct error *error);

#endif

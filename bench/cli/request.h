#ifndef BENCH_CLI_REQUEST_H
#define BENCH_CLI_REQUEST_H

#include "bench/cli/command.h"
#include "bench/harness/model/request.h"

#define USAGE_OF_PROBLEM "[--problem FILE] [--include DIR] [--link 'WORDS']"
#define HELP_OF_PROBLEM                                                                            \
    "  --problem FILE   your own problem in C or C++, in place of the puzzles.\n"                  \
    "                   It is compiled and runs with your rights.\n"                               \
    "  --include DIR    more headers for your C and C++; repeatable\n"                             \
    "  --link 'WORDS'   more sources, objects and libraries for the problem: 'fast.c -lz'\n"
#define HELP_SOLVER                                                                                \
    "  --solver PATH    a solution as LeetCode takes it, or a folder of them; repeatable.\n"       \
    "                   It is compiled and runs with your rights.\n"

/* Reads the options that shape a plan, and compiles the problem that they name. `tree` is NULL but
 * for `ab --ref`. */
bool request_parse(const struct arguments *arguments, const struct tree *tree,
                   struct request *request, struct error *error);

/* For a stored plan whose files have been loaded: compiles its problem from the copies. NULL on
 * failure. */
const struct suite *request_stored_suite(struct plan *plan, struct error *error);

#endif

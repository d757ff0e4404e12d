#ifndef BENCH_CLI_REQUEST_H
#define BENCH_CLI_REQUEST_H

#include "bench/cli/command.h"
#include "bench/plan/request.h"

#define HELP_SOLVER                                                                                \
    "  --solver PATH    a solution as LeetCode takes it, or a folder of them; repeatable.\n"       \
    "                   It is compiled and runs with your rights.\n"                               \
    "  --include DIR    more headers for C and C++ solutions; repeatable\n"

/* Reads the options that shape a plan. */
bool request_parse(const struct arguments *arguments, struct request *request, struct error *error);

#endif

/* Finds and examines the files that the user hands in. These are hooks of bench/problem/suite.h. */
#ifndef BENCH_JUDGE_GATHER_H
#define BENCH_JUDGE_GATHER_H

#include "bench/contender/toolchain.h"
#include "bench/plan/request.h"

bool solutions_gather(const struct request *request, const struct toolchain *toolchain,
                      struct user_files *files, struct error *error);
bool solutions_examine_again(const struct suite *suite, struct user_files *files,
                             const struct toolchain *toolchain, struct error *error);

#endif

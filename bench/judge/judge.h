/* Users' solutions as LeetCode takes them, in six languages, alone or as a class. */
#ifndef BENCH_JUDGE_JUDGE_H
#define BENCH_JUDGE_JUDGE_H

#include "bench/harness/model/suite.h"

extern const struct solution_hooks judge_hooks;

#endif

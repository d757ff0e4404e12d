/* How to call a C++ solution, from its outline. */
#ifndef BENCH_JUDGE_CALL_H
#define BENCH_JUDGE_CALL_H

#include "bench/judge/outline.h"

struct call {
    const char *callee;  /* such as "hw::Solution().minimumMoves" */
    const char *trouble; /* if it does not compile, this is why; it completes "FILE ..."; or NULL */
};

struct call call_of(const struct outline *outline, const char *function);

#endif

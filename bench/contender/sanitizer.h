/* C and C++ solutions under AddressSanitizer, as the judge runs them. */
#ifndef BENCH_CONTENDER_SANITIZER_H
#define BENCH_CONTENDER_SANITIZER_H

#include "bench/contender/solution.h"

struct sanitizer {
    struct toolchain toolchain;
    const char *const *host; /* NULL if it does not work here */
    const char *lack;        /* then, why not */
};

/* Finds out whether it works by linking a host with it, and running that. */
bool sanitizer_open(struct sanitizer *sanitizer, const struct toolchain *toolchain, bool for_cxx,
                    struct error *error);

/* As solution_compile, for a sanitizer that works. */
bool sanitizer_compile(const struct sanitizer *sanitizer, struct solution *solution,
                       struct contender *contender, struct error *error);

#endif

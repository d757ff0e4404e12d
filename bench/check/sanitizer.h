/* Users' C and C++ under AddressSanitizer.  */
#ifndef BENCH_CHECK_SANITIZER_H
#define BENCH_CHECK_SANITIZER_H

#include "bench/contender/toolchain.h"

struct sanitizer {
    struct toolchain toolchain; /* without a host if it does not work here */
    const char *lack;           /* then, why not */
};

/* Finds out whether it works by linking a host with it, and running that. */
bool sanitizer_open(struct sanitizer *sanitizer, const struct toolchain *toolchain, bool for_cxx,
                    struct error *error);

#endif

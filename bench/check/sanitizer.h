/* Users' C and C++ under AddressSanitizer. */
#ifndef BENCH_CHECK_SANITIZER_H
#define BENCH_CHECK_SANITIZER_H

#include "bench/contender/host.h"
#include "bench/contender/toolchain.h"

struct sanitizer {
    struct toolchain toolchain; /* without a host if it does not work here */
    const char *lack;           /* then, why not */
};

/* Finds out whether it works by linking a host with it, and running that. */
bool sanitizer_open(struct sanitizer *sanitizer, const struct toolchain *toolchain, bool for_cxx,
                    struct error *error);

/* Whether the sanitizer reported a fault of the code, and did not itself give up. */
bool sanitizer_report_has_trace(const struct outcome *mistake);

/* Puts the mistake's `what` and `said` in the user's own lines, and sets `quoted` to the line of
 * code, if one is found. Returns whether it is a memory error. */
bool sanitizer_report_explain(struct outcome *mistake, const struct user_file *file,
                              const struct module *module, const char **quoted);

#endif

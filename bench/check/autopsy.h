/* Puts what a sanitized host said at its end into the user's own terms and lines. */
#ifndef BENCH_CHECK_AUTOPSY_H
#define BENCH_CHECK_AUTOPSY_H

#include "bench/check/attempt.h"
#include "bench/contender/solution.h"

/* Whether the sanitizer reported a fault of the code, and did not itself give up. */
bool autopsy_has_trace(const struct mistake *mistake);

/* Rewrites the mistake's `what` and `said`, and sets `quoted` to the line of code, if one is found.
 * Returns whether it is a memory error. */
bool autopsy_explain(struct mistake *mistake, const struct solution *solution,
                     const struct module *module, const char **quoted);

#endif

/* Turns AddressSanitizer's report into a short message that names lines of the user's code. */
#ifndef BENCH_HARNESS_CHECK_SANITIZER_REPORT_H
#define BENCH_HARNESS_CHECK_SANITIZER_REPORT_H

#include "bench/harness/contender/host.h"

/* Whether the sanitizer reported a fault of the code, and did not itself give up. */
bool sanitizer_report_has_trace(const struct outcome *mistake);

/* Rewrites the mistake's `what` and `said`, and sets `quoted` to the line of code at fault, if that
 * is found. If `file` is NULL, any source of the program counts. Returns true for a memory
 * error. */
bool sanitizer_report_explain(struct outcome *mistake, const struct user_file *file,
                              const struct program *program, const char **quoted);

#endif

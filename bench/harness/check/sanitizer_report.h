/* Puts what a sanitized host said at its end into the user's own terms and lines. */
#ifndef BENCH_HARNESS_CHECK_SANITIZER_REPORT_H
#define BENCH_HARNESS_CHECK_SANITIZER_REPORT_H

#include "bench/harness/contender/host.h"

/* Whether the sanitizer reported a fault of the code, and did not itself give up. */
bool sanitizer_report_has_trace(const struct outcome *mistake);

/* Puts the mistake's `what` and `said` in the user's own lines, and sets `quoted` to the line of
 * code, if one is found. Without a file, any line of the program counts. Returns whether it is a
 * memory error. */
bool sanitizer_report_explain(struct outcome *mistake, const struct user_file *file,
                              const struct program *program, const char **quoted);

#endif

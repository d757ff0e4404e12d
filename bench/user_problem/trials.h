/* What `verify` tries on a user's problem, and how it tells of a failure. These are methods of
 * bench/problem/problem.h. */
#ifndef BENCH_USER_PROBLEM_TRIALS_H
#define BENCH_USER_PROBLEM_TRIALS_H

#include "bench/check/verify.h"

bool trials_list(const struct contender *contender, struct trials *trials, struct error *error);
bool trials_try_alone(struct verification *verification, struct error *error);
bool trials_print_counterexample(FILE *stream, const struct verification *verification,
                                 const char *quoted, struct error *error);
const char *trials_repeat_command(const struct contender *contender, const char *family,
                                  const struct input *input);

#endif

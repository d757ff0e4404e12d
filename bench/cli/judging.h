/* Judges the user's files side by side, and prints each verdict. */
#ifndef BENCH_CLI_JUDGING_H
#define BENCH_CLI_JUDGING_H

#include "bench/cli/verification_text.h"
#include "bench/plan/submissions.h"
#include "bench/results/plan.h"

/* In each of the plan's builds, which is all that it reads of the plan. Every row gets its status.
 * In a class, that is all that a failure does. Otherwise it fails this too. */
bool judging_run(struct submissions *submissions, const struct plan *plan, struct voices voices,
                 struct error *error);

void judging_print_roster(FILE *stream, const struct roster *roster);

/* Fails, with their number, if any has failed. */
bool judging_conclude(const struct roster *roster, struct error *error);

#endif

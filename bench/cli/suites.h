/* The one place that knows which kinds of problem there are: the puzzles with their judge, a
 * user's own, and two commands or programs that are ready to run. */
#ifndef BENCH_CLI_SUITES_H
#define BENCH_CLI_SUITES_H

#include "bench/cli/command.h"
#include "bench/harness/model/suite.h"
#include "bench/harness/store/run.h"
#include "bench/harness/support/checkout.h"

/* Compiles or tries the problem that the options name, if they name one. `checkouts` is NULL
 * outside `ab --ref`. NULL on failure. */
const struct suite *suite_open(const struct arguments *arguments, const struct checkouts *checkouts,
                               struct error *error);

/* The same for a stored plan whose files have been loaded, from those copies. */
const struct suite *suite_of_stored_plan(struct plan *plan, struct error *error);

const struct report_hooks *suite_report_of(const struct plan *plan);

/* Calls run_load, and sets the run's hooks from suite_report_of. */
bool suite_load_run(const char *folder, struct run *run, struct error *error);

#endif

/* The one place that knows which kinds of problem there are: the puzzles with their judge, and a
 * user's own. */
#ifndef BENCH_CLI_SUITES_H
#define BENCH_CLI_SUITES_H

#include "bench/cli/command.h"
#include "bench/harness/model/suite.h"
#include "bench/harness/store/run.h"

/* Compiles the problem that the options name, if they name one. NULL on failure. */
const struct suite *suite_open(const struct arguments *arguments, const struct tree *tree,
                               struct error *error);

/* The same for a stored plan whose files have been loaded, from those copies. */
const struct suite *suite_of_stored_plan(struct plan *plan, struct error *error);

const struct report_hooks *suite_report_of(const struct plan *plan);

/* Calls run_load, and sets the run's hooks from suite_report_of. */
bool suite_load_run(const char *folder, struct run *run, struct error *error);

#endif

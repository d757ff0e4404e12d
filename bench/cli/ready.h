/* `ab` on two sides that are ready to run, with or without --ref. */
#ifndef BENCH_CLI_READY_H
#define BENCH_CLI_READY_H

#include "bench/cli/command.h"
#include "bench/harness/analysis/decision.h"

/* Fills in a decision that has its sides and its threshold. `run` has its folder. */
bool ready_run(const struct arguments *arguments, double seconds, struct run *run,
               struct decision *decision, struct error *error);

#endif

/* `ab --ref`: the working tree's variants against those of a revision. */
#ifndef BENCH_CLI_GATE_H
#define BENCH_CLI_GATE_H

#include "bench/cli/command.h"
#include "bench/harness/analysis/decision.h"

/* Fills in a decision that has its sides and its threshold. The screening goes into `run`, which
 * has its folder. `seconds` limits the timing, unless it is 0. A variant of the working tree that
 * is wrong, crashes or hangs fails this. */
bool gate_run(const struct arguments *arguments, double seconds, struct run *run,
              struct decision *decision, struct error *error);

#endif

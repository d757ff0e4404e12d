/* `ab --ref`: the working tree's variants against those of a revision. */
#ifndef BENCH_CLI_GATE_H
#define BENCH_CLI_GATE_H

#include "bench/cli/command.h"
#include "bench/harness/analysis/decision.h"
#include "bench/harness/model/request.h"
#include "bench/harness/support/checkout.h"

/* Fills in a decision that has its sides and its threshold. The screening goes into `run`, which
 * has its folder. `seconds` limits the timing, unless it is 0. A variant of the working tree that
 * is wrong, crashes or hangs fails this. */
bool gate_run(const struct arguments *arguments, double seconds, struct run *run,
              struct decision *decision, struct error *error);

/* Makes both trees of the repository that holds `folder`, and runs --setup in them. */
bool gate_check_out(const struct arguments *arguments, const char *folder,
                    struct checkouts *checkouts, struct error *error);

/* Takes the screening that `run` has planned. Unless nothing has changed, it then judges that, and
 * times the suspects again. */
bool gate_judge(const struct request *request, bool is_unchanged, double seconds, struct run *run,
                struct decision *decision, struct error *error);

#endif

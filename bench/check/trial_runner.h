/* Gives trials to contenders, and finds the first that goes wrong. */
#ifndef BENCH_CHECK_TRIAL_RUNNER_H
#define BENCH_CHECK_TRIAL_RUNNER_H

#include "bench/contender/host.h"

struct mistake {
    enum fault fault;        /* FAULT_NONE if there is none */
    size_t contender, trial; /* indices */
    const char *what, *said; /* as in struct outcome */
};

/* What the host said, below the line of code at fault unless that is NULL. */
void mistake_print_details(FILE *stream, const struct mistake *mistake, const char *quoted);

/* For contenders of one module. Each whole attempt gets a fresh host, but a runtime is slow to
 * start and stays until host_stop. The first two fields are set, and the rest start zeroed. */
struct trial_runner {
    const struct contender *contenders;
    size_t contender_count;
    struct shared_buffer buffer;
    struct host host;
    size_t passed; /* trials so far */
};

struct attempt {
    const struct trial *trials;
    size_t trial_count;
    double seconds_per_call;
    double enough_seconds; /* for a lone contender: after these, it may leave the rest; or 0 */
};

/* Fails only if the attempt could not be made. */
bool trial_runner_try(struct trial_runner *runner, struct attempt attempt, struct mistake *mistake,
                      struct error *error);

void trial_runner_close(struct trial_runner *runner);

#endif

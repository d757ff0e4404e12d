/* Gives trials to contenders, and finds the first that goes wrong. */
#ifndef BENCH_CHECK_ATTEMPT_H
#define BENCH_CHECK_ATTEMPT_H

#include "bench/contender/host.h"

struct trial {
    struct board board;
    const char *kind; /* its family or group of trials */
    int32_t answer;   /* the oracle's */
};

struct mistake {
    bool found;
    enum fault fault;
    size_t contender, trial; /* indices */
    const char *what, *said; /* as in struct outcome */
};

/* Attempts by the contenders of one module. Each gets a fresh host, but a runtime is slow to start
 * and stays until host_stop. It must not move while it is open. */
struct sitting {
    const struct contender *contenders;
    size_t contender_count;
    struct deck deck;
    struct host host;
    size_t passed;  /* trials so far */
    double seconds; /* that the contenders have taken so far */
};

/* No attempt may have more cells than this. */
bool sitting_open(struct sitting *sitting, const struct contender *contenders, size_t count,
                  size_t cells, struct error *error);
void sitting_close(struct sitting *sitting);

struct attempt {
    const struct trial *trials;
    size_t trial_count;
    double seconds_per_call;
    double enough_seconds; /* for a lone contender: after these, it may leave the rest; or 0 */
};

/* Fails only if the attempt could not be made. */
bool attempt_run(struct sitting *sitting, struct attempt attempt, struct mistake *mistake,
                 struct error *error);

#endif

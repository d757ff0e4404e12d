/* Gives trials to contenders in a fresh host, and finds the first that goes wrong. */
#ifndef BENCH_CHECK_ATTEMPT_H
#define BENCH_CHECK_ATTEMPT_H

#include "bench/contender/contender.h"

struct trial {
    struct board board;
    const char *kind; /* its family or group of trials */
    int32_t answer;   /* the oracle's */
};

struct mistake {
    bool found, out_of_memory;
    size_t contender, trial; /* indices */
    const char *what;        /* completes "NAME ...": "answered 3", "crashed (Aborted)" */
};

struct attempt {
    const struct contender *contenders; /* of one module */
    size_t contender_count;
    const struct trial *trials;
    size_t trial_count;
    double seconds_per_call;
};

/* Fails only if the attempt could not be made. */
bool attempt_run(const struct attempt *attempt, struct mistake *mistake, struct error *error);

#endif

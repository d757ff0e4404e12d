/* Holds contenders of one problem and one module to the right answers, on the problem's trials. */
#ifndef BENCH_CHECK_VERIFY_H
#define BENCH_CHECK_VERIFY_H

#include "bench/contender/host.h"

enum { VERIFY_SECONDS_PER_CALL = 2 };

/* For contenders of one module. The first two fields are set, and the rest start zeroed. */
struct trial_runner {
    const struct contender *contenders;
    size_t count;
    struct shared_buffer buffer;
    struct host host;
    size_t passed;                 /* trials so far */
    const struct contender *asked; /* last */
    struct outcome outcome;        /* of that question */
};

/* Tries the first of the trials, as many as one host should get, up to the first fault. Each whole
 * attempt gets a fresh host, but a runtime is slow to start and stays until host_stop. Fails only
 * if the attempt could not be made. */
bool trial_runner_try(struct trial_runner *runner, const struct trial *trials, size_t count,
                      double seconds_per_call, struct error *error);

void trial_runner_close(struct trial_runner *runner);

struct verification {
    const struct contender *contenders;
    size_t count;
    size_t passed;  /* trials that every contender got right */
    size_t untried; /* as a user's code was too slow for them all */

    const struct contender *wrong; /* NULL if there is none; else the rest is set */
    struct trial counterexample;   /* the caller frees its bytes */
    struct outcome mistake;
    int64_t first_size; /* before shrinking */
    bool right_alone;   /* it gets this input right when no call came before */
};

/* Users' solutions are tried only up to the size that they answer for. Fails if the check could not
 * be made; a wrong contender is a finding, not an error. */
bool verify(const struct contender *contenders, size_t count, struct trial_choice choice,
            struct verification *verification, struct error *error);

/* What the host said, below the line of code at fault unless that is NULL. */
void mistake_print_details(FILE *stream, const struct outcome *mistake, const char *quoted);

/* "random, n=30, seed 1". */
const char *trial_title(const struct trial *trial);

/* Fails, as the first variant of a user's problem differed from itself there. */
bool verification_refuse_first(const struct problem *problem, const struct trial *trial,
                               struct error *error);

#endif

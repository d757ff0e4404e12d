/* Holds contenders of one problem and one module to the right answers, on the problem's trials. */
#ifndef BENCH_CHECK_VERIFY_H
#define BENCH_CHECK_VERIFY_H

#include "bench/check/trial_runner.h"

enum { VERIFY_SECONDS_PER_CALL = 2 };

struct verification {
    size_t passed;  /* trials that every contender got right */
    size_t untried; /* as a user's code was too slow for them all */

    const struct contender *wrong; /* NULL if there is none; else the rest is set */
    struct trial counterexample;   /* the caller frees its bytes */
    struct mistake mistake;
    int64_t first_size; /* before shrinking */
    bool right_alone;   /* it gets this input right when no call came before */
};

/* Users' solutions are tried only up to the size that they answer for. Fails if the check could not
 * be made; a wrong contender is a finding, not an error. */
bool verify(const struct contender *contenders, size_t count, struct trial_choice choice,
            struct verification *verification, struct error *error);

/* Does nothing for a problem that cannot shrink its inputs. */
bool verification_shrink(struct verification *verification, struct error *error);

void verification_print_pass(FILE *stream, const struct contender *contenders, size_t count,
                             const struct verification *verification);

/* "random, n=30, seed 1". */
const char *trial_title(const struct trial *trial);

/* Fails, as the first variant of a user's problem differed from itself there. */
bool verification_refuse_first(const struct problem *problem, const char *where,
                               struct error *error);

/* Fails unless the count is 0. */
bool verification_conclude(size_t wrong_count, struct error *error);

#endif

/* Holds contenders of one puzzle and one module to the oracle, on the trial boards. */
#ifndef BENCH_CHECK_VERIFY_H
#define BENCH_CHECK_VERIFY_H

#include "bench/check/attempt.h"

enum { VERIFY_SECONDS_PER_CALL = 2 };

struct verification {
    size_t boards;  /* that every contender got right */
    size_t untried; /* as a guest was too slow for them all */

    const struct contender *wrong; /* NULL if there is none; else the rest is set */
    struct trial counterexample;   /* the caller frees its board */
    struct mistake mistake;
    int32_t first_size; /* before shrinking */
    bool right_alone;   /* it gets this board right when no call came before */
};

/* Users' solutions are tried up to the puzzle's original size limit only. Fails if the check could
 * not be made; a wrong contender is a finding, not an error. */
bool verify(const struct contender *contenders, size_t count, struct verification *verification,
            struct error *error);

/* Makes the counterexample smaller and emptier, for a few seconds at most. */
bool verification_shrink(struct verification *verification, struct error *error);

#endif

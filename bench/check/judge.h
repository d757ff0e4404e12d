/* The verdict on one user's solution: it is compiled and verified in each build, and in the first
 * under AddressSanitizer too. */
#ifndef BENCH_CHECK_JUDGE_H
#define BENCH_CHECK_JUDGE_H

#include "bench/check/verify.h"
#include "bench/contender/sanitizer.h"

struct court {
    struct {
        VECTOR_OF(struct toolchain);
    } builds;
    struct sanitizer sanitizers[2]; /* for C and for C++ */
};

/* Readies what judging this solution takes, unless an earlier one needed the same. */
bool court_prepare(struct court *court, const struct solution *solution, struct error *error);

struct judgement {
    enum status status;
    struct contender contender;       /* the one that the verification is of */
    struct verification verification; /* with a shrunk counterexample */
    const char *quoted;               /* the user's line at fault, or NULL */
    const char *unchecked;            /* why memory was not checked, or NULL */
};

/* Fails if the solution could not be tried. The status is then a failure if that is the
 * solution's own fault. The judgement must not move. */
bool judge(const struct court *court, struct solution *solution, const char *name,
           struct judgement *judgement, struct error *error);

#endif

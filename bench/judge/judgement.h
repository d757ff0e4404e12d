/* The verdict on one solution: it is compiled and verified in each build, and in the first under
 * AddressSanitizer too. */
#ifndef BENCH_JUDGE_JUDGEMENT_H
#define BENCH_JUDGE_JUDGEMENT_H

#include "bench/check/sanitizer.h"
#include "bench/check/verify.h"

struct judge_tools {
    struct {
        VECTOR_OF(struct toolchain);
    } builds;
    struct sanitizer sanitizers[2]; /* for C and for C++ */
};

/* Readies what judging this solution takes, unless an earlier one needed the same. */
bool judge_tools_prepare(struct judge_tools *tools, const struct user_file *solution,
                         struct error *error);

struct judgement {
    enum status status;
    struct contender contender;       /* the one that the verification is of */
    struct verification verification; /* with a shrunk counterexample */
    const char *quoted;               /* the user's line at fault, or NULL */
    const char *unchecked;            /* why memory was not checked, or NULL */
};

/* Fails if the solution could not be tried. The status is then a failure if that is the
 * solution's own fault. The judgement must not move. */
bool judge(const struct judge_tools *tools, const struct user_file *solution,
           struct judgement *judgement, struct error *error);

#endif

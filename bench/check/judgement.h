/* The verdict on a user's code: it is verified under AddressSanitizer, and then as it is timed. */
#ifndef BENCH_CHECK_JUDGEMENT_H
#define BENCH_CHECK_JUDGEMENT_H

#include "bench/check/sanitizer.h"
#include "bench/check/verify.h"

/* It starts zeroed, and must not move. */
struct judgement {
    enum status status;
    struct contender contender;       /* the one that the verification is of */
    struct verification verification; /* with a shrunk counterexample */
    const char *quoted;               /* the user's line at fault, or NULL */
    const char *unchecked;            /* why memory was not checked, or NULL */
};

/* For a contender that a sanitizer's toolchain made of the file. Both do nothing once the status is
 * a failure, and fail if the contender could not be tried. */
bool judge_sanitized(const struct contender *contender, const struct user_file *file,
                     struct trial_choice choice, struct judgement *judgement, struct error *error);
bool judge_plain(const struct contender *contender, struct trial_choice choice,
                 struct judgement *judgement, struct error *error);

/* The counterexample, or else that it is right. */
bool judgement_print(FILE *stream, const struct judgement *judgement, struct error *error);

/* What there is to say of one that is right; "" if nothing. */
const char *judgement_reservation(const struct judgement *judgement);

#endif

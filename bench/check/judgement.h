/* The verdict on some code. A user's is verified under AddressSanitizer, and then as it is timed.
 */
#ifndef BENCH_CHECK_JUDGEMENT_H
#define BENCH_CHECK_JUDGEMENT_H

#include "bench/check/sanitizer.h"
#include "bench/check/verify.h"

/* It starts zeroed, and goes on to use the contenders that it is given. */
struct judgement {
    enum status status;
    struct verification verification; /* the last one, with a shrunk counterexample */
    const char *quoted;               /* the user's line at fault, or NULL */
    const char *unchecked;            /* why memory was not checked, or NULL */
};

/* For a contender that a sanitizer's toolchain made of the file. Both fail if the contenders could
 * not be tried. The second does nothing once the status is a failure. */
bool judge_sanitized(const struct contender *contender, const struct user_file *file,
                     struct trial_choice choice, struct judgement *judgement, struct error *error);
bool judge_plain(const struct contender *contenders, size_t count, struct trial_choice choice,
                 struct judgement *judgement, struct error *error);

/* The counterexample, or else that they are right. */
bool judgement_print(FILE *stream, const struct judgement *judgement, struct error *error);

/* What there is to say of one that is right; "" if nothing. */
const char *judgement_reservation(const struct judgement *judgement);

#endif

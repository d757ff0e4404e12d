/* The verdict on some code. A user's is verified under AddressSanitizer, and then as it is timed.
 */
#ifndef BENCH_HARNESS_CHECK_JUDGEMENT_H
#define BENCH_HARNESS_CHECK_JUDGEMENT_H

#include "bench/harness/check/verify.h"
#include "bench/harness/model/user_file.h"

#define JUDGEMENT_NO_SANITIZER "it cannot be built with AddressSanitizer"

/* It starts zeroed, and goes on to use the contenders that it is given. */
struct judgement {
    enum status status;
    struct verification verification; /* the last one, with a shrunk counterexample */
    const char *quoted;               /* the user's line at fault, or NULL */
    const char *unchecked;            /* why memory was not checked, or NULL */
};

/* Each takes `count` contenders of one program, with a judgement for each, and fails if they could
 * not be tried. The first is for a sanitized program that was made of the file. The second passes
 * over those whose status is a failure already. */
bool judge_sanitized(const struct contender *contenders, size_t count, const struct user_file *file,
                     struct trial_choice choice, struct judgement *judgements, struct error *error);
bool judge_plain(const struct contender *contenders, size_t count, struct trial_choice choice,
                 struct judgement *judgements, struct error *error);

/* Gives a judgement whose verification has found a fault its status, and shrinks the input. */
bool judgement_record_fault(struct judgement *judgement, struct error *error);

/* The counterexample, or else that it is right, and with it so many `others`. */
bool judgement_print(FILE *stream, const struct judgement *judgement, size_t others,
                     struct error *error);

/* What there is to say of one that is right; "" if nothing. */
const char *judgement_reservation(const struct judgement *judgement);

#endif

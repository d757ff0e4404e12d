/* The one way to check code: it is verified under AddressSanitizer, and then in each build that is
 * to be timed. */
#ifndef BENCH_HARNESS_CHECK_JUDGEMENT_H
#define BENCH_HARNESS_CHECK_JUDGEMENT_H

#include "bench/harness/check/verify.h"
#include "bench/harness/model/user_file.h"

/* It starts zeroed, and goes on to use the contenders that it is given. */
struct judgement {
    enum status status;
    struct verification verification; /* the last one, with a shrunk counterexample */
    const char *quoted;               /* the user's line at fault, or NULL */
    const char *unchecked;            /* why memory was not checked, or NULL */
};

/* Contenders of one problem that share their programs. */
struct candidates {
    const struct user_file *file; /* their source, if a report may quote it; else NULL */
    size_t count;
    VECTOR(const struct contender *) builds; /* for each, an array of the same `count` contenders */
    const struct program *sanitized;         /* NULL if it could not be built */
};

/* Fills in a judgement for each. Fails if they could not be tried. */
bool judgements_make(const struct candidates *candidates, struct trial_choice choice,
                     struct judgement *judgements, struct error *error);

/* For one that is to be shown: shrinks its counterexample, and finds the line at fault. */
bool judgement_explain(struct judgement *judgement, const struct user_file *file,
                       struct error *error);

/* The counterexample, or else that it is right, and with it so many `others`. */
bool judgement_print(FILE *stream, const struct judgement *judgement, size_t others,
                     struct error *error);

/* What there is to say of one that is right; "" if nothing. */
const char *judgement_reservation(const struct judgement *judgement);

#endif

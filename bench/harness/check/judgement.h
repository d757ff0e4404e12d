/* The one way to check code: it is verified under AddressSanitizer, and then in each build that is
 * to be timed. */
#ifndef BENCH_HARNESS_CHECK_JUDGEMENT_H
#define BENCH_HARNESS_CHECK_JUDGEMENT_H

#include "bench/harness/check/verify.h"
#include "bench/harness/model/user_file.h"

/* A judgement starts zeroed. It keeps pointers to the contenders that it was made for. */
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

/* Fills in a judgement for each candidate. Fails only if they could not be tried. */
bool judgements_make(const struct candidates *candidates, struct trial_choice choice,
                     struct judgement *judgements, struct error *error);

/* Prepares a judgement for printing: shrinks its counterexample, and finds the line at fault. */
bool judgement_explain(struct judgement *judgement, const struct user_file *file,
                       struct error *error);

/* Prints the counterexample, or else that the contender and `others` more are right. */
bool judgement_print(FILE *stream, const struct judgement *judgement, size_t others,
                     struct error *error);

/* Returns a note such as "memory was not checked: ...", or "" if there is none. */
const char *judgement_reservation(const struct judgement *judgement);

#endif

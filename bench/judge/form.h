/* What the judge finds out about a solution's file. */
#ifndef BENCH_JUDGE_FORM_H
#define BENCH_JUDGE_FORM_H

#include "bench/judge/outline.h"
#include "bench/results/user_file.h"

struct solution_form {
    const char *scratch;           /* the start of the paths of all that is made from it */
    const struct dialect *dialect; /* NULL unless it is C or C++ */
    struct call call;
    const char *aside;   /* why it seems to be no solution, but a helper or a driver; or NULL */
    enum status refusal; /* after an ERROR_INPUT: STATUS_REFUSED or STATUS_DOES_NOT_COMPILE */
};

#endif

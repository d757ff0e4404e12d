/* What follows from a variant's role. */
#ifndef BENCH_HARNESS_MODEL_ROLE_H
#define BENCH_HARNESS_MODEL_ROLE_H

#include <stdbool.h>

#include "common/study_design.h"

struct role_traits {
    const char *name;
    const char *note;         /* beside its name in a ranking, or NULL */
    const char *process_name; /* what it is called as a whole process, if not by its own name */
    bool reads_only;          /* it has an answer of its own, and as a process only parses */
    bool unranked;            /* it is there to measure the others by */
    bool reference;           /* always timed, and never judged by `compare` */
    bool only_timed;          /* it has no whole-process time and no counts */
    bool solution;            /* a user's file: it answers only for the sizes that it was set */
};

extern const struct role_traits roles[ROLE_COUNT];

#endif

/* How each role is treated. Two roles are not real competitors: a control is a second copy of the
 * baseline, which shows the noise, and a yardstick only reads its input or does nothing at all. */
#ifndef BENCH_HARNESS_MODEL_ROLE_H
#define BENCH_HARNESS_MODEL_ROLE_H

#include <stdbool.h>

#include "common/study_design.h"

struct role_traits {
    const char *name;
    const char *note;         /* beside its name in a ranking, or NULL */
    const char *process_name; /* what it is called as a whole process, if not by its own name */
    bool reads_only;          /* it solves nothing, and as a process it only parses */
    bool unranked;            /* it gets no rank: a control or a yardstick */
    bool reference;           /* always timed, and never judged by `compare` */
    bool only_timed;          /* it has no whole-process time and no counts */
    bool solution;            /* a user's file, which need only be right up to a size limit */
};

extern const struct role_traits roles[ROLE_COUNT];

#endif

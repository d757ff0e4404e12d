#ifndef BENCH_HARNESS_SUPPORT_SCRATCH_H
#define BENCH_HARNESS_SUPPORT_SCRATCH_H

#include "common/error.h"

/* An absolute path to a private folder that is removed when the program exits, or NULL. If
 * the program is killed, the next one that asks for such a folder removes it. */
const char *folder_scratch(struct error *error);

/* Fails if code in that folder may not run. */
bool scratch_check_runnable(struct error *error);

/* Fails if these words, of a tool that worked in that folder, say that it is full. */
bool scratch_check_room(const char *said, struct error *error);

/* Rewords a failed write to that folder, whose own name would tell the user nothing. */
void scratch_explain(struct error *error);

#endif

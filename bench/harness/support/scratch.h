#ifndef BENCH_HARNESS_SUPPORT_SCRATCH_H
#define BENCH_HARNESS_SUPPORT_SCRATCH_H

#include "common/error.h"

/* An absolute path to a private folder that is removed when the program exits, or NULL. If
 * the program is killed, the next one that asks for such a folder removes it. */
const char *folder_scratch(struct error *error);

/* Fails if the scratch folder is on a file system that is mounted noexec. */
bool scratch_check_runnable(struct error *error);

/* Fails if `said`, the output of a tool that worked in the scratch folder, reports a full disk. */
bool scratch_check_room(const char *said, struct error *error);

/* If the error is a full scratch folder, rewords it to name TMPDIR, which the user can change. */
void scratch_explain(struct error *error);

#endif

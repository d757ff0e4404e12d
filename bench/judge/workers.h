/* Work of this program's own, spread over the cores. Each piece is done in a fork, so it changes
 * nothing here but files, and tells its result as text. */
#ifndef BENCH_JUDGE_WORKERS_H
#define BENCH_JUDGE_WORKERS_H

#include "bench/harness/support/file.h"

struct work {
    size_t count;
    size_t most_at_once; /* 0 for as many as there are cores */
    void *context;
    void (*perform)(size_t index, void *context, FILE *result);
    /* Optional. Called in this process, in the order of the pieces. Failing ends the work. */
    bool (*collect)(size_t index, void *context, struct file_text result, struct error *error);
};

bool workers_run(struct work work, struct error *error);

#endif

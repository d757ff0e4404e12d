/* The one way to start a child process: an argument vector or a function, never a shell string.
 * Neither the child nor anything it starts outlives the call, or this process, even at kill -9. */
#ifndef BENCH_SUPPORT_CHILD_H
#define BENCH_SUPPORT_CHILD_H

#include <stdint.h>

#include "solvers/error.h"

struct child_limits {
    double seconds; /* since the start, or since *heartbeat last changed; 0 for none */
    uint64_t bytes; /* of resident memory; 0 for none */
    const volatile uint64_t *heartbeat; /* optional, in shared memory */
};

struct child {
    const char *const *arguments; /* ends with NULL; the program is looked for on PATH */
    bool (*function)(void *context, struct error *error); /* instead: called in a fork */
    void *context;
    const char *folder;  /* to run in; optional */
    int input;           /* a descriptor to be its standard input; 0 for none */
    bool discard_output; /* for code that may print without end */
    struct child_limits limits;
};

struct child_result {
    bool succeeded;
    enum child_limit { LIMIT_NONE, LIMIT_TIME, LIMIT_MEMORY } exceeded;
    const char *ending;          /* such as "crashed (Segmentation fault)" */
    const char *output, *errors; /* what it wrote to stdout and stderr */
};

/* Fails only if the child could not be started, or this process was told to stop. */
bool child_try(const struct child *child, struct child_result *result, struct error *error);

/* Also fails if the child does, with how it ended and what it said. `result` may be NULL. */
bool child_run(const struct child *child, struct child_result *result, struct error *error);

/* Sets that error for a child that was tried, and returns false. */
bool child_blame(const struct child *child, const struct child_result *result, struct error *error);

#endif

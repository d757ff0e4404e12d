/* The one way to start a child process: an argument vector, never a shell string. Neither the
 * child nor anything it starts outlives child_end, or this process, even at kill -9. */
#ifndef BENCH_HARNESS_SUPPORT_CHILD_H
#define BENCH_HARNESS_SUPPORT_CHILD_H

#include <sched.h>
#include <stdint.h>
#include <sys/types.h>

#include "bench/harness/support/tree.h"
#include "common/error.h"

/* A child's time is counted by clock_charge, and only while this process is not suspended. A child
 * that uses no CPU time at all is killed 5 s after its limit. */
struct child_limits {
    double seconds; /* of one wait, or since a heartbeat last changed; 0 for none */
    uint64_t bytes; /* of resident memory; 0 for none */

    /* These are optional, and point into shared memory. A heartbeat is a counter of progress. */
    const volatile uint32_t *heartbeats[2];
    const volatile int32_t *worker; /* a process that works for the child in this wait, or 0 */
};

enum child_limit { LIMIT_NONE, LIMIT_TIME, LIMIT_MEMORY };

struct child {
    const char *const *arguments; /* ends with NULL; the program is looked for on PATH */
    const char *folder;           /* to run in; optional */
    const struct tree *tree; /* optional; gives the folder, and redirects the environment's paths */
    int inherited[2];        /* descriptors that the child keeps open; 0 for none */
    int streams[2];          /* descriptors for its stdout and stderr; 0 to collect the text */
    const char *settings[2]; /* such as "LC_ALL=C", for its environment; NULL for none */
    uint64_t stack_bytes;    /* 0 for the usual limit */
    bool on_all_cores;       /* even if this process has been pinned to one */
    bool is_users; /* it may start process groups of its own, so it gets a whole session */
    struct child_limits limits; /* used by child_try and child_run */
};

#define CHILD_NOT_STARTED "could not be started"

struct child_result {
    bool succeeded;
    enum child_limit exceeded;
    const char *ending;          /* such as "crashed (Segmentation fault)" */
    const char *output, *errors; /* what it wrote to stdout and stderr */
    size_t output_length;
    uint64_t peak_bytes; /* resident memory of its largest process */
    bool never_waited;   /* it gave up its core only to exit, and so did all that it started */
};

/* Runs a child to its end. Fails only if it could not be started, or this process was told to
 * stop. */
bool child_try(const struct child *child, struct child_result *result, struct error *error);

/* The same for several children, with as many at once as there are cores. */
bool child_try_all(const struct child *children, size_t count, struct child_result *results,
                   struct error *error);

/* As child_try, but a child that fails is an error too. `result` may be NULL. */
bool child_run(const struct child *child, struct child_result *result, struct error *error);

/* What `PROGRAM --version` prints, from its first digit; "" if it does not run. */
const char *child_version(const char *program);

/* Sets an error that says how the child ended and what it last printed. Returns false. */
bool child_blame(const char *name, const struct child_result *result, struct error *error);

/* Returns a colon and the last lines of `text`, to end a message with, or "" if it is empty. */
const char *child_last_lines(const char *text);

/* Puts a status from waitpid into words, such as "exited with status 1". */
const char *child_ending(int status);

/* The affinity mask as it was at the first call, which must come before any pinning. */
const cpu_set_t *child_allowed_cores(void);

/* The number of cores that this process may use now. */
size_t child_cores(void);

/* A child that runs beside this process. */
struct process {
    bool was_paused; /* snakebench has been suspended since child_watch */
    double charged;  /* seconds, in all waits so far */

    pid_t id, guard;
    int output, errors, lifeline;
    clockid_t cpu_clock;
    double last_tick, last_cpu, last_weighed, asleep;
    enum child_limit exceeded;
    const char *given_up;
};

bool child_start(const struct child *child, struct process *process, struct error *error);

/* Starts the clock of the next wait. */
void child_watch(struct process *process);

/* Waits until the descriptor is readable, and returns true. Returns false if the child ends or
 * exceeds a limit first, or on Ctrl-C. With a descriptor of -1, it waits for the child's end. */
bool child_await(struct process *process, int descriptor, const struct child_limits *limits);

/* Does not reap the child, so that no other process can be given its id. */
bool child_has_ended(const struct process *process);

/* Kills the child if it still runs, and collects its status and output. */
struct child_result child_end(struct process *process);

#endif

/* One worker process's work. The job is a file in memory that is the worker's standard input: this
 * struct, which both sides map, and then each board behind its answer. Both are the same program,
 * so the layout needs no version. */
#ifndef BENCH_MEASURE_JOB_H
#define BENCH_MEASURE_JOB_H

#include <limits.h>
#include <sys/types.h>

#include "bench/contender/contender.h"
#include "bench/measure/pool.h"
#include "bench/measure/shim.h"

#define WORKER_COMMAND "--worker"

enum { JOB_MAX_ENTRIES = 256, JOB_NAME_SIZE = 64 };

enum job_mode {
    JOB_TIME,
    JOB_WEIGH, /* peak heap */
    JOB_COUNT  /* under cachegrind */
};

struct job_entry {
    size_t variant; /* its row in the registry; unused with a library */
    struct shim_result timing;
    int64_t peak_bytes;
    pid_t idle, busy; /* JOB_COUNT: twin forks, of which only the second solves */
};

struct job {
    enum job_mode mode;
    char puzzle[JOB_NAME_SIZE];
    char library[PATH_MAX]; /* a user's solution, which has a job to itself; or empty */
    int32_t size;
    size_t board_count;
    double min_seconds;
    size_t entry_count;
    struct job_entry entries[JOB_MAX_ENTRIES];

    /* Kept up to date, so that a crash or a hang can be laid at the right door. */
    uint64_t passes;
    size_t current;
    bool wrong, finished;
    int32_t answer, expected;
    struct error error; /* of the worker itself */
};

struct job_file {
    int descriptor;
    struct job *job;
    const struct pool *pool;
    double min_seconds;
};

bool job_file_create(struct job_file *file, const struct pool *pool, double min_seconds,
                     struct error *error);
void job_file_close(struct job_file *file);

struct job_fault {
    const char *what; /* completes "NAME ..."; NULL if nothing went wrong */
    bool over_limit;  /* too slow or too hungry for a whole pass, but not seen to be wrong */
};

/* Runs a fresh worker on these contenders, in order: any number of variants, or one solution.
 * `launcher` is the start of a command to run it under, or NULL. If a contender goes wrong,
 * job->current says which. */
bool job_run(const struct job_file *file, enum job_mode mode, const struct contender *contenders,
             size_t count, const char *const *launcher, struct job_fault *fault,
             struct error *error);

/* The worker's side. */
_Noreturn void worker_main(void);

#endif

/* The parent's side of adapters/problem_jobs.h: a host that declares a problem and draws its
 * inputs. */
#ifndef BENCH_USER_PROBLEM_JOBS_H
#define BENCH_USER_PROBLEM_JOBS_H

#include "bench/adapters/problem_jobs.h"
#include "bench/contender/host.h"

/* Its first two fields are set, and the rest start zeroed. It must not move once it is used. */
struct job_host {
    const struct problem *problem; /* with its file */
    const struct module *module;
    struct shared_buffer jobs;
    struct host host;
    int results; /* 0 until it is open */
    void *mapped;
    size_t mapped_bytes;
};

bool jobs_declare(struct job_host *host, struct declaration *declaration, struct error *error);

/* What an input is drawn from. */
struct origin {
    const struct problem_family *family;
    int64_t size;
    uint64_t seed;
};

struct origins {
    VECTOR_OF(struct origin);
};

/* Draws no more than a batch. `kind` is JOB_SIZE_UP or JOB_ANSWER, and says what the bytes of each
 * input are. They last until the host's next job. A `draw` that fails is ERROR_INPUT. */
bool jobs_draw(struct job_host *host, enum job_kind kind, const struct origins *origins,
               struct inputs *inputs, struct error *error);

void jobs_close(struct job_host *host);

/* "random, n=30, seed 1". */
const char *origin_title(struct origin origin);

#endif

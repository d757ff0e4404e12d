/* The hosts of a run, and the buffer that they share. A host is kept while its layout is in use. It
 * only waits between questions, and to fork a worker costs far less than to start a program. */
#ifndef BENCH_HARNESS_CONTENDER_HOST_POOL_H
#define BENCH_HARNESS_CONTENDER_HOST_POOL_H

#include "bench/harness/contender/host.h"

struct pooled_host {
    struct host host;
    uint32_t round; /* the last one that asked for it */
};

/* It starts zeroed, and must not move. */
struct host_pool {
    struct shared_buffer buffer;
    VECTOR_OF(struct pooled_host);
};

/* The one that has the model's program, file, launcher and meter. It lasts until the next call. */
struct host *host_pool_find(struct host_pool *pool, struct host model, uint32_t round);

/* Stops those that no round from this one on has asked for. */
void host_pool_retire(struct host_pool *pool, uint32_t round);

/* Stops them all, and frees the buffer. */
void host_pool_close(struct host_pool *pool);

#endif

/* The hosts of a run, and the buffer that they share. A host is kept while its layout is in use,
 * because forking a worker costs far less than starting a program. */
#ifndef BENCH_HARNESS_CONTENDER_HOST_POOL_H
#define BENCH_HARNESS_CONTENDER_HOST_POOL_H

#include "bench/harness/contender/host.h"

struct pooled_host {
    struct host host;
    uint32_t round; /* the last round that used the host */
};

/* A pool starts zeroed. Its hosts point to `buffer`, so it must not be moved. */
struct host_pool {
    struct shared_buffer buffer;
    VECTOR_OF(struct pooled_host);
};

/* Finds or adds a host with the same settings as `model`. The pointer lasts until the next call. */
struct host *host_pool_find(struct host_pool *pool, struct host model, uint32_t round);

/* Stops the hosts that were last used before this round. */
void host_pool_retire(struct host_pool *pool, uint32_t round);

/* Stops all hosts, and frees the buffer. */
void host_pool_close(struct host_pool *pool);

#endif

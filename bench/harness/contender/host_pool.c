#include "bench/harness/contender/host_pool.h"

static bool are_alike(const struct host *one, const struct host *other) {
    return one->program == other->program && one->file == other->file &&
           one->launcher == other->launcher && one->metered == other->metered;
}

struct host *host_pool_find(struct host_pool *pool, struct host model, uint32_t round) {
    size_t index = 0;
    while (index < pool->count && !are_alike(&pool->items[index].host, &model))
        index++;
    model.buffer = &pool->buffer;
    if (index == pool->count)
        PUSH(*pool, (struct pooled_host){.host = model});
    struct pooled_host *found = &pool->items[index];
    found->round = round > found->round ? round : found->round;
    return &found->host;
}

void host_pool_retire(struct host_pool *pool, uint32_t round) {
    size_t kept = 0;
    FOR_EACH_MUTABLE (each, *pool)
        if (each->round >= round)
            pool->items[kept++] = *each;
        else
            host_stop(&each->host);
    pool->count = kept;
}

void host_pool_close(struct host_pool *pool) {
    host_pool_retire(pool, UINT32_MAX);
    shared_buffer_close(&pool->buffer);
}

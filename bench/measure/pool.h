/* The boards of one workload, with the oracle's answers. Every variant gets the same pool. */
#ifndef BENCH_MEASURE_POOL_H
#define BENCH_MEASURE_POOL_H

#include "bench/results/run.h"
#include "gen/family.h"

/* A generated board is kept as the draw that gave it, and drawn again when it is needed. */
struct pool_entry {
    uint32_t draw;
    int32_t answer;
    struct board board; /* from a user's file; else without cells */
};

struct pool {
    const struct puzzle *puzzle; /* NULL until it is prepared */
    struct recipe recipe;        /* of the first board; without a family for a user's file */
    struct pool_entry *entries;
    size_t count;
    size_t repeats; /* a pass goes over the entries this often */
};

/* How many boards of this size a generated pool has. */
size_t pool_size_for(int32_t size);

/* Fills the pool, and the workload's survey. A density too high for the size leaves both empty. */
bool pool_prepare(struct pool *pool, const struct run *run, struct workload *workload,
                  struct error *error);

/* Fills a board of the pool's size. */
void pool_draw(const struct pool *pool, size_t index, struct board *board);

void pool_free(struct pool *pool);

#endif

/* Where a workload's boards come from. The pool is a fixed sequence with known answers, which is
 * surveyed, counted and warmed up on. Generated boards that are timed are not from it, but fresh.
 */
#ifndef BENCH_MEASURE_POOL_H
#define BENCH_MEASURE_POOL_H

#include "bench/contender/deck.h"
#include "bench/measure/materials.h"
#include "bench/results/schema.h"
#include "gen/family.h"

/* A generated board is kept as the seed and draw that gave it, and drawn again when needed. */
struct pool_entry {
    uint64_t seed;
    uint32_t draw;
    int32_t answer;
};

struct pool {
    const struct puzzle *puzzle; /* NULL until it is prepared */
    struct recipe recipe;        /* with the next seed; without a family for a user's file */
    const struct boards *file;
    struct {
        VECTOR_OF(struct pool_entry);
    } entries;
    size_t surveyed; /* the first entries; 0 if the density is too high for the size */
};

/* How many generated boards of this size are surveyed. */
size_t pool_survey_size(int32_t size);

/* Also fills in the values of the workload's survey. */
bool pool_prepare(struct pool *pool, const struct workload *workload, const struct boards *file,
                  uint64_t run_seed, struct row *survey, struct error *error);

/* Gives an entry's board, which the caller frees. A file's boards come round again, and a
 * generated pool grows. */
bool pool_board(struct pool *pool, size_t index, struct board *board, int32_t *answer,
                struct error *error);

/* Adds `count` entries to the deck. */
bool pool_deal(struct pool *pool, size_t first, size_t count, struct deck *deck,
               struct error *error);

/* Opens a deck of `warm` boards to warm up on, and then those that are counted: the surveyed ones,
 * up to a batch. If this succeeds, the caller closes it. */
bool pool_open_counted(struct pool *pool, uint32_t warm, struct deck *deck, struct error *error);

/* The seed of the first board that a round times. */
uint64_t pool_round_seed(uint64_t run_seed, uint32_t round);

/* Adds `count` new boards of a generated pool's kind, and moves the seed past them. */
bool pool_deal_fresh(const struct pool *pool, uint64_t *seed, size_t count, struct deck *deck,
                     struct error *error);

#endif

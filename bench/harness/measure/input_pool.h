/* Where a workload's inputs come from. */
#ifndef BENCH_HARNESS_MEASURE_INPUT_POOL_H
#define BENCH_HARNESS_MEASURE_INPUT_POOL_H

#include "bench/harness/contender/shared_buffer.h"
#include "bench/harness/model/problem.h"

enum { POOL_ROUND_SEEDS = 1000000000 };

/* How many drawn inputs are surveyed. */
uint32_t pool_survey_size(const struct workload *workload);

/* Sets up the pool and surveys it into a row of workloads.csv. `listed` holds all inputs of the
 * user's file, whatever their size. */
bool pool_open(struct input_pool *pool, const struct problem *problem,
               const struct workload *workload, struct inputs listed, uint64_t run_seed,
               double *survey, struct error *error);

/* Adds `count` fresh inputs to the buffer, and moves `*seed` past them. */
bool pool_draw(const struct input_pool *pool, uint64_t *seed, size_t count,
               struct shared_buffer *buffer, struct error *error);

/* Adds `count` inputs of the pool, starting at index `first`. Listed inputs wrap around. */
bool pool_add(struct input_pool *pool, size_t first, size_t count, struct shared_buffer *buffer,
              struct error *error);

/* Fills the buffer with `warm` inputs to warm up on, and then those that are counted: the surveyed
 * ones, up to a batch. */
bool pool_fill_counted(struct input_pool *pool, uint32_t warm, struct shared_buffer *buffer,
                       struct error *error);

/* What each of so many inputs took to draw, without what drawing takes however few they are. */
double pool_seconds_each(const struct input_pool *pool, double seconds, size_t count);

/* The seed of the first input that a round times. */
uint64_t pool_round_seed(uint64_t run_seed, uint32_t round);

#endif

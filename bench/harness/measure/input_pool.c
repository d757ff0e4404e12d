#include "bench/harness/measure/input_pool.h"
#include <math.h>

enum { SURVEY_BYTES = 800000, SURVEY_LEAST = 4 };

/* The pool of a run with seed S starts at the input of seed 1000 S. */
enum { SEEDS_PER_RUN = 1000 };

uint32_t pool_survey_size(const struct workload *workload) {
    return inputs_within(SURVEY_BYTES, workload->bytes, SURVEY_LEAST, BATCH_MOST_INPUTS);
}

/* Far from the pool's seeds, and from those of any other round or run. */
uint64_t pool_round_seed(uint64_t run_seed, uint32_t round) {
    return (run_seed * 10000 + round) * POOL_ROUND_SEEDS;
}

/* The start is itself a noisy time, so it is never taken for nearly all of the seconds. */
double pool_seconds_each(const struct input_pool *pool, double seconds, size_t count) {
    return fmax(seconds - pool->start_seconds, 0.1 * seconds) / (double)count;
}

bool pool_open(struct input_pool *pool, const struct problem *problem,
               const struct workload *workload, struct inputs listed, uint64_t run_seed,
               double *survey, struct error *error) {
    *pool = (struct input_pool){
        .problem = problem, .workload = workload, .first_seed = run_seed * SEEDS_PER_RUN};
    FOR_EACH (input, listed)
        if (input->size == workload->size)
            PUSH(pool->listed, *input);
    pool->surveyed = workload->file ? pool->listed.count : pool_survey_size(workload);
    return problem->methods->survey(pool, survey, error);
}

bool pool_draw(const struct input_pool *pool, uint64_t *seed, size_t count,
               struct shared_buffer *buffer, struct error *error) {
    return pool->problem->methods->draw(pool, seed, count, buffer, error);
}

bool pool_add(struct input_pool *pool, size_t first, size_t count, struct shared_buffer *buffer,
              struct error *error) {
    if (!pool->listed.count)
        return pool_draw(pool, &(uint64_t){pool->first_seed + first}, count, buffer, error);
    bool ok = true;
    for (size_t index = first; ok && index < first + count; index++)
        ok = shared_buffer_add(buffer, &pool->listed.items[index % pool->listed.count], error);
    return ok;
}

bool pool_fill_counted(struct input_pool *pool, uint32_t warm, struct shared_buffer *buffer,
                       struct error *error) {
    const size_t counted = pool->surveyed < BATCH_MOST_INPUTS ? pool->surveyed : BATCH_MOST_INPUTS;
    shared_buffer_clear(buffer);
    return pool_add(pool, counted, warm, buffer, error) &&
           pool_add(pool, 0, counted, buffer, error);
}

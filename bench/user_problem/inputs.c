#include "bench/user_problem/inputs.h"

#include <math.h>

#include "bench/results/schema.h"
#include "bench/user_problem/user_problem.h"

/* As much is drawn at once. */
enum { MOST_BYTES = 4 << 20 };

/* The first variant's time is sampled for this long. */
static const double survey_seconds = 0.02;

/* Draws as many of `count` as fit at once, and moves the seed past them. */
static bool draw_some(const struct problem *problem, const struct workload *workload,
                      enum job_kind kind, uint64_t *seed, size_t count, struct inputs *inputs,
                      struct error *error) {
    static struct origins origins;
    const struct problem_family *family = problem_find_family(problem, workload->family, error);
    const uint32_t most = inputs_within(MOST_BYTES, workload->bytes, 1, BATCH_MOST_INPUTS);
    for (origins.count = 0; origins.count < count && origins.count < most;)
        PUSH(origins, (struct origin){family, workload->size, (*seed)++});
    return family && jobs_draw(&user_problem_of(problem)->jobs, kind, &origins, inputs, error);
}

/* No time steers this, so the same file always gives the same plan. The first input tells how many
 * more can be afforded. */
bool inputs_size_up(const struct problem *problem, struct workload *workload, struct error *error) {
    struct inputs inputs = {0};
    uint64_t seed = 1;
    for (size_t count = 1, pass = 0; pass < 2; pass++) {
        if (!draw_some(problem, workload, JOB_SIZE_UP, &seed, count, &inputs, error))
            return false;
        workload->units = workload->bytes = 0;
        FOR_EACH (input, inputs) {
            const struct record *record = input->bytes;
            workload->units += (double)record->units / (double)inputs.count;
            workload->bytes += (double)record_length(record) / (double)inputs.count;
        }
        count =
            inputs_within(MOST_BYTES, fmax(workload->bytes, workload->units), 1, BATCH_MOST_INPUTS);
        count = (size_t)exp2(floor(log2((double)count))); /* so that a mean of equals is exact */
        pass += count == 1;
    }
    return true;
}

bool inputs_draw(struct input_pool *pool, uint64_t *seed, size_t count,
                 struct shared_buffer *buffer, struct error *error) {
    static struct inputs inputs;
    for (; count > 0; count -= inputs.count) {
        if (!draw_some(pool->problem, pool->workload, JOB_ANSWER, seed, count, &inputs, error))
            return false;
        FOR_EACH (input, inputs)
            if (!shared_buffer_add(buffer, input, error))
                return false;
    }
    return true;
}

/* The least time stands for the rest, as a first call is cold. */
bool inputs_survey(struct input_pool *pool, double *values, struct error *error) {
    struct inputs inputs = {0};
    uint64_t seed = pool->first_seed;
    size_t surveyed = 0;
    pool->call_seconds = INFINITY;
    for (double spent = 0; surveyed < pool->surveyed && spent < survey_seconds;
         surveyed += inputs.count) {
        const size_t left = pool->surveyed - surveyed;
        if (!draw_some(pool->problem, pool->workload, JOB_ANSWER, &seed,
                       surveyed < left ? surveyed + 1 : left, &inputs, error))
            return false;
        FOR_EACH (input, inputs) {
            const double seconds = ((const struct record *)input->bytes)->seconds;
            pool->call_seconds = fmin(pool->call_seconds, seconds);
            spent += seconds;
        }
    }
    pool->surveyed = surveyed;
    values[SURVEY_INPUTS] = values[SURVEY_SAMPLED] = (double)surveyed;
    values[SURVEY_STATES] = values[SURVEY_SOLVABLE] = NAN;
    return true;
}

/* The inputs of a user's problem that are measured. */
#include "bench/harness/user_problem/user_problem.h"

#include <math.h>

#include "bench/harness/store/schema.h"
#include "bench/harness/support/file.h"

/* The most bytes of inputs that are drawn at once. */
enum { MOST_BYTES = 4 << 20 };

/* The first variant's time is sampled for this long. */
static const double survey_seconds = 0.02;

/* Draws as many of `count` as fit at once, and moves the seed past them. */
static bool draw_some(const struct problem *problem, const struct workload *workload,
                      enum job_kind kind, uint64_t *seed, size_t count, struct trials *drawn,
                      struct error *error) {
    const uint32_t most = inputs_within(MOST_BYTES, workload->bytes, 1, BATCH_MOST_INPUTS);
    for (drawn->count = 0; drawn->count < count && drawn->count < most;)
        PUSH(*drawn,
             (struct trial){{.size = workload->size, .seed = (*seed)++}, .kind = workload->family});
    return jobs_draw(&user_problem_of(problem)->jobs, kind, drawn->items, drawn->count, error);
}

/* This depends on no timing, so the same file always gives the same plan. The size of the first
 * input decides how many more are sampled. */
static bool size_up(const struct problem *problem, struct workload *workload, struct error *error) {
    struct trials drawn = {0};
    uint64_t seed = 1;
    for (size_t count = 1, pass = 0; pass < 2; pass++) {
        if (!draw_some(problem, workload, JOB_SIZE_UP, &seed, count, &drawn, error))
            return false;
        workload->units = workload->bytes = 0;
        FOR_EACH (each, drawn) {
            const struct record *record = each->input.bytes;
            workload->units += (double)record->units / (double)drawn.count;
            workload->bytes += (double)record_length(record) / (double)drawn.count;
        }
        count =
            inputs_within(MOST_BYTES, fmax(workload->bytes, workload->units), 1, BATCH_MOST_INPUTS);
        count = (size_t)exp2(floor(log2((double)count))); /* so that a mean of equals is exact */
        pass += count == 1;
    }
    return true;
}

static bool draw(const struct input_pool *pool, uint64_t *seed, size_t count,
                 struct shared_buffer *buffer, struct error *error) {
    static struct trials drawn;
    for (; count > 0; count -= drawn.count) {
        if (!draw_some(pool->problem, pool->workload, JOB_ANSWER, seed, count, &drawn, error))
            return false;
        FOR_EACH (each, drawn)
            if (!shared_buffer_add(buffer, &each->input, error))
                return false;
        jobs_release(&user_problem_of(pool->problem)->jobs);
    }
    return true;
}

/* Takes the shortest call as the first variant's time, because the first call is cold. */
static bool survey(struct input_pool *pool, double *values, struct error *error) {
    struct trials drawn = {0};
    uint64_t seed = pool->first_seed;
    size_t surveyed = 0, same = 0;
    uint64_t first_hash = 0;
    pool->call_seconds = INFINITY;
    for (double spent = 0; surveyed < pool->surveyed && spent < survey_seconds;
         surveyed += drawn.count) {
        const size_t left = pool->surveyed - surveyed;
        if (!draw_some(pool->problem, pool->workload, JOB_ANSWER, &seed,
                       surveyed < left ? surveyed + 1 : left, &drawn, error))
            return false;
        FOR_EACH (each, drawn) {
            struct record *record = each->input.bytes;
            const uint64_t hash =
                file_text_hash(&(struct file_text){(char *)(record + 1), record->input_bytes});
            const double seconds = record->seconds;
            first_hash = surveyed == 0 ? hash : first_hash;
            same += hash == first_hash;
            pool->call_seconds = fmin(pool->call_seconds, seconds);
            spent += seconds;
        }
    }
    jobs_release(&user_problem_of(pool->problem)->jobs);
    pool->surveyed = surveyed;
    values[SURVEY_ALL_THE_SAME] = surveyed > 1 && same == surveyed;
    values[SURVEY_INPUTS] = values[SURVEY_SAMPLED] = (double)surveyed;
    values[SURVEY_STATES] = values[SURVEY_SOLVABLE] = NAN;
    return true;
}

const struct problem_methods user_problem_methods = {.size_up = size_up,
                                                     .draw = draw,
                                                     .survey = survey,
                                                     .list_trials = trials_list,
                                                     .print_counterexample =
                                                         trials_print_counterexample,
                                                     .shrink = trials_try_alone,
                                                     .refuse_baseline = trials_refuse_baseline,
                                                     .repeat_command = trials_repeat_command};

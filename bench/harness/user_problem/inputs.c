/* The inputs of a user's problem that are measured. */
#include "bench/harness/user_problem/user_problem.h"

#include <math.h>

#include "bench/harness/measure/input_pool.h"
#include "bench/harness/store/schema.h"
#include "bench/harness/support/file.h"

/* Sizing up samples SAMPLE_BYTES of inputs. One process draws at most MOST_BYTES and MOST_INPUTS.
 */
enum { SAMPLE_BYTES = 4 << 20, MOST_BYTES = 16 << 20, MOST_INPUTS = 1 << 14 };

/* The first variant's time is sampled for this long. */
static const double survey_seconds = 0.02;

/* Draws as many of `count` as fit at once, and moves the seed past them. Their common input is that
 * of `first_seed`. A file has only one input. */
static bool draw_some(const struct problem *problem, const struct workload *workload,
                      enum job_kind kind, uint64_t first_seed, uint64_t *seed, size_t count,
                      struct trials *drawn, struct error *error) {
    const uint32_t most =
        workload->path ? 1 : inputs_within(MOST_BYTES, workload->bytes, 1, MOST_INPUTS);
    for (drawn->count = 0; drawn->count < count && drawn->count < most;)
        PUSH(*drawn, (struct trial){{.size = workload->size, .seed = (*seed)++},
                                    .kind = workload->family,
                                    .by_name = workload->by_name});
    return jobs_draw(&user_problem_of(problem)->jobs, kind, first_seed, drawn->items, drawn->count,
                     error);
}

/* This depends on no timing, so the same file always gives the same plan. The size of the first
 * input decides how many more are sampled. */
static bool size_up(const struct problem *problem, struct workload *workload, struct error *error) {
    struct trials drawn = {0};
    uint64_t seed = 1;
    for (size_t count = 1, pass = 0; pass < 2; pass++) {
        if (!draw_some(problem, workload, JOB_SIZE_UP, 1, &seed, count, &drawn, error))
            return false;
        workload->units = workload->bytes = 0;
        FOR_EACH (each, drawn) {
            const struct record *record = each->input.bytes;
            struct record whole = *record;
            whole.has_answer = true; /* a call needs the output's room all the same */
            workload->units += (double)record->units / (double)drawn.count;
            workload->bytes += (double)record_length(&whole) / (double)drawn.count;
        }
        count = inputs_within(SAMPLE_BYTES, fmax(workload->bytes, workload->units), 1,
                              BATCH_MOST_INPUTS);
        count = (size_t)exp2(floor(log2((double)count))); /* so that a mean of equals is exact */
        pass += count == 1 || workload->path;
    }
    return true;
}

static bool draw(const struct input_pool *pool, uint64_t *seed, size_t count,
                 struct shared_buffer *buffer, struct error *error) {
    static struct trials drawn;
    const uint64_t first_seed =
        *seed - pool->first_seed < POOL_ROUND_SEEDS / 2 ? pool->first_seed : *seed;
    for (const size_t end = buffer->count + count; buffer->count < end;) {
        if (!draw_some(pool->problem, pool->workload, JOB_ANSWER, first_seed, seed,
                       end - buffer->count, &drawn, error))
            return false;
        const size_t copies = pool->workload->path ? end - buffer->count : drawn.count;
        for (size_t index = 0; index < copies; index++)
            if (!shared_buffer_add(buffer, &drawn.items[index % drawn.count].input, error))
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
    pool->surveyed = pool->workload->path ? 1 : pool->surveyed;
    for (double spent = 0; surveyed < pool->surveyed && spent < survey_seconds;
         surveyed += drawn.count) {
        const size_t left = pool->surveyed - surveyed;
        if (!draw_some(pool->problem, pool->workload, JOB_ANSWER, pool->first_seed, &seed,
                       4 * surveyed < left ? 4 * surveyed + 1 : left, &drawn, error))
            return false;
        FOR_EACH (each, drawn) {
            struct record *record = each->input.bytes;
            const uint64_t hash =
                file_text_hash(&(struct file_text){(char *)(record + 1), record->input_bytes});
            const double seconds = record->seconds;
            first_hash = surveyed == 0 ? hash : first_hash;
            same += hash == first_hash;
            pool->call_seconds = fmin(pool->call_seconds, seconds);
            pool->start_seconds = record->set_up_seconds + (pool->workload->path ? seconds : 0);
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

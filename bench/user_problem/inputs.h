/* The inputs of a user's problem that are measured. These are methods of bench/problem/problem.h.
 */
#ifndef BENCH_USER_PROBLEM_INPUTS_H
#define BENCH_USER_PROBLEM_INPUTS_H

#include "bench/problem/problem.h"

bool inputs_size_up(const struct problem *problem, struct workload *workload, struct error *error);
bool inputs_draw(struct input_pool *pool, uint64_t *seed, size_t count,
                 struct shared_buffer *buffer, struct error *error);
bool inputs_survey(struct input_pool *pool, double *values, struct error *error);

#endif

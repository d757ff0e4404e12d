/* Where a puzzle's inputs come from: its families, its trials and users' files. These are the
 * methods of bench/problem/problem.h and the hook of suite.h. */
#ifndef BENCH_PUZZLE_BOARDS_H
#define BENCH_PUZZLE_BOARDS_H

#include "bench/problem/problem.h"

bool boards_size_up(const struct problem *problem, struct workload *workload, struct error *error);
bool boards_draw(struct input_pool *pool, uint64_t *seed, size_t count,
                 struct shared_buffer *buffer, struct error *error);
bool boards_survey(struct input_pool *pool, double *values, struct error *error);
bool boards_list_trials(const struct contender *contender, struct trials *trials,
                        struct error *error);
bool boards_read(struct user_file *file, const struct problem *const *candidates,
                 struct error *error);
void boards_write(FILE *stream, const struct input *input);

#endif

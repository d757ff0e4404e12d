/* The user's own files. Each is read once, and a run keeps a copy of those very bytes. */
#ifndef BENCH_PLAN_INPUTS_H
#define BENCH_PLAN_INPUTS_H

#include "bench/measure/materials.h"
#include "bench/plan/submissions.h"

struct input {
    const char *path;
    const char *name; /* of its variant or family */
    const char *file; /* of its copy */
    struct file_text text;
    const struct puzzle *puzzle;
    struct boards boards;
    struct solution *solution; /* NULL if it has boards */
};

struct inputs {
    VECTOR_OF(struct input);
    struct submissions submissions; /* those that have not failed are among the inputs */
};

static inline bool input_is_solution(const struct input *input) {
    return input->solution != NULL;
}

/* Reads the request's files, and tells the puzzle of each. */
bool inputs_gather(const struct request *request, const struct toolchain *toolchain,
                   struct inputs *inputs, struct error *error);

/* Forgets the solutions that have failed since. */
void inputs_drop_failed(struct inputs *inputs);

/* Its entry in a plan. */
struct plan_input input_plan(const struct input *input);

bool inputs_save(const struct inputs *inputs, const char *folder, struct error *error);

/* Fails if a copy in the run's folder is not what its plan was made with. */
bool inputs_check_saved(const struct plan *plan, const char *folder, struct error *error);

/* Reads those copies. */
bool inputs_load(const struct plan *plan, const char *folder, struct inputs *inputs,
                 struct error *error);

#endif

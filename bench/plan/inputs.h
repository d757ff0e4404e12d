/* The user's own files in a plan. */
#ifndef BENCH_PLAN_INPUTS_H
#define BENCH_PLAN_INPUTS_H

#include "bench/plan/plan.h"

struct user_solver {
    struct contender contender;
    const char *file;
};

/* The boards of one size in one file. */
struct user_boards {
    const struct puzzle *puzzle;
    const char *name, *file;
    int32_t size;
    uint32_t count;
};

struct inputs {
    struct user_solver *solvers;
    size_t solver_count;
    struct user_boards *boards;
    size_t boards_count;
};

/* Also lists the files in plan->inputs. */
bool inputs_gather(const struct request *request, struct inputs *inputs, struct plan *plan,
                   struct error *error);

#endif

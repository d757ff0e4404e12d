/* The three kinds of measurement. Each takes one step of a plan, and gives its rows. */
#ifndef BENCH_MEASURE_STEP_H
#define BENCH_MEASURE_STEP_H

#include "bench/measure/pool.h"

/* A contender in a step. */
struct player {
    struct entry entry;
    const struct contender *contender;
    double *pace; /* its latest seconds a solve on this workload; 0 before the first */

    const char *stop; /* why it has dropped out: completes "NAME ..."; else NULL */
    bool wrong;       /* within the sizes that it answers for */
};

struct step_context {
    const struct plan *plan;
    struct plan_step step;
    const struct workload *workload;
    struct pool *pool;
    struct stage *stage;
    struct player *players; /* those that have not stopped before */
    size_t player_count;
    struct rows rows;
};

typedef bool step_function(struct step_context *context, struct error *error);
step_function step_time_round, step_time_processes, step_count;

/* A row of this step for the player, with no values yet. */
struct row step_row(const struct step_context *context, const struct player *player);

/* Puts the players in a new order. */
void step_shuffle(struct step_context *context, struct random *random);

/* Depends on the run's seed and the step alone. */
struct random step_random(const struct step_context *context);

#endif

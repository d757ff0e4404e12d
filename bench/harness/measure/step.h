/* A step of the plan while it is being measured: one workload's round, or its other measurements.
 */
#ifndef BENCH_HARNESS_MEASURE_STEP_H
#define BENCH_HARNESS_MEASURE_STEP_H

#include "bench/harness/contender/host_pool.h"
#include "bench/harness/measure/sequence.h"
#include "bench/harness/store/schema.h"
#include "common/random.h"

/* What a contender's replays of one round add up to. */
struct tally {
    uint32_t replays;
    struct usage usage;
    double set_up_seconds;
    double least_gross_seconds; /* of one replay */
    double *best_slices;        /* from malloc, once there is a replay */
};

struct contender_state {
    struct entry entry;
    const struct contender *contender;
    struct pace *pace; /* on this workload; it outlasts the step */
    struct share share;
    struct tally tally;

    const char *stop;   /* why it dropped out, to follow its name; else NULL */
    const char *repeat; /* a command that shows it again, or NULL */
    enum fault fault;   /* set if it failed at a size that it must handle */
};

struct step {
    const struct plan *plan;
    struct plan_step planned;
    struct input_pool *pool;
    struct host_pool *hosts;
    struct {
        VECTOR_OF(struct contender_state);
    } states; /* of the contenders that had not stopped before this step */
    struct rows rows;
    struct rows memory, metrics; /* from weighing.h */
    struct names warnings;

    /* These are for timing. */
    double seconds;       /* the step's time budget */
    double pilot_seconds; /* as pace_pilot_seconds gives them */
    struct sequence sequence;
    uint32_t first_input; /* of that sequence, in the hosts' buffer */
    uint32_t heap_offset;
    uint32_t replays; /* that each contender is to have had by now */
    struct random random;
};

/* Each takes a step of its kind of measurement, and adds its rows. bench/harness/measure/timing.h
 * has the timing of calls. */
typedef bool step_function(struct step *step, struct error *error);
step_function step_time_processes, step_count, step_read_hardware;

/* The layout of the step's round, counted from 0, and the settings of a contender's host in it. */
uint32_t step_layout(const struct step *step);
struct host step_model(const struct step *step, const struct contender *contender);

/* Adds limits to the question, and asks a host like `model`. A fault is an error, and for a user's
 * code it also sets state->stop and state->fault. There are three exceptions. A solution that
 * exceeds a limit, or fails above its size limit, only gets state->stop. So does an earlier
 * revision, except that a wrong answer is noted in its pace and it is asked again. A host that ends
 * under valgrind is left to the caller. */
bool step_ask(struct step *step, struct contender_state *state, struct host model,
              struct question question, struct outcome *outcome, struct error *error);

bool step_has_runtime(const struct step *step);

/* A row of this step, with no values yet. */
struct row step_row(const struct step *step, const struct contender_state *state);

/* Returns a generator that depends only on the run's seed and the step. */
struct random step_random(const struct step *step);

#endif

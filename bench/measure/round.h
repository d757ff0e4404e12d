/* All the state of the round that is being measured. The runner owns it, and lends it to one step
 * after another. A measurement that is not taken round by round gets it too, as round 0. */
#ifndef BENCH_MEASURE_ROUND_H
#define BENCH_MEASURE_ROUND_H

#include "bench/contender/host.h"
#include "bench/measure/probe.h"
#include "bench/results/schema.h"
#include "gen/random.h"

struct contender_state {
    struct entry entry;
    const struct contender *contender;
    double *pace;       /* its latest seconds a call on this workload; 0 before the first */
    const char *stop;   /* why it has dropped out: completes "NAME ..."; else NULL */
    const char *repeat; /* a command that shows it again, or NULL */
    enum fault fault;   /* if that was within the sizes that it answers for */
};

struct round {
    const struct plan *plan;
    /* A runtime takes too long to start and to warm up for each layout to have a fresh one, so its
     * host stays for the whole round, and with it the buffer. */
    struct shared_buffer buffer;
    struct {
        VECTOR_OF(struct host);
    } hosts; /* one for each module */

    struct probe_readings readings; /* of the whole run */

    /* Of the step under way. */
    double seconds; /* that it should take, if it times calls */
    struct plan_step step;
    struct input_pool *pool;
    struct {
        VECTOR_OF(struct contender_state);
    } states; /* of those that have not stopped before */
    struct rows rows;
};

/* Each takes a step of its kind of measurement, and adds its rows. */
typedef bool step_function(struct round *round, struct error *error);
step_function step_time_calls, step_time_processes, step_count, step_read_hardware;

enum { PLAIN_FILE = LAYOUT_COUNT };

/* Makes each contender's next host like `model`, in a layout unless that is PLAIN_FILE, and with
 * the heap for `inputs` at once. A runtime that is running stays as it is. */
void round_set_hosts(struct round *round, struct host model, uint32_t layout, uint32_t inputs);

struct host *round_host(const struct round *round, const struct module *module);

/* Adds limits to the question. A solution gets state->stop if it is too slow or too hungry, or
 * fails beyond the sizes that it answers for, and so does an earlier revision's code for any fault.
 * Any other fault is an error, which gives a user's code state->fault too. */
bool round_ask(struct round *round, struct contender_state *state, struct question question,
               struct outcome *outcome, struct error *error);

/* A row of this step, with no values yet. */
struct row round_row(const struct round *round, const struct contender_state *state);

/* Depends on the run's seed and the step alone. */
struct random round_random(const struct round *round);

/* Stops all hosts, and frees the buffer. */
void round_end(struct round *round);

#endif

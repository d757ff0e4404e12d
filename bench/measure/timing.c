/* One round of timing. For each layout it starts fresh hosts, and they take turns: in a turn every
 * contender gets one slice, on the same fresh inputs, in a new order. A slow solution takes
 * only the first of those inputs, and a very slow one only the first turn. */
#include <math.h>

#include "bench/measure/input_pool.h"
#include "bench/measure/pace.h"
#include "bench/support/clock.h"
#include "bench/support/shuffle.h"

enum { PAGE_BYTES = 4096, HEAP_ALIGNMENT = 16, MOST_RETAKES = 3 };

struct sum {
    double seconds, prepare_seconds, calls;
};

struct tally {
    double pace; /* before the round */
    bool once;   /* it takes the first pass alone */
    struct sum turn, layouts[LAYOUT_COUNT];
};

struct schedule {
    struct round *round;
    struct slice_shape shape;
    struct random random;
    uint64_t seed;         /* of the next fresh input */
    uint32_t paced;        /* the first inputs of the pool, which have been run already */
    uint32_t offered;      /* fresh inputs in a turn: the most that any contender takes */
    uint32_t turns;        /* of each layout; 0 until the first has used up its time */
    uint32_t turns_kept;   /* in all layouts */
    double started;        /* the layout; later by the time of those who take one pass */
    struct tally *tallies; /* by build and variant */
};

static struct tally *tally_of(const struct schedule *schedule,
                              const struct contender_state *state) {
    return &schedule->tallies[plan_entry_index(schedule->round->plan, state->entry)];
}

/* A file's inputs must count alike, so a layout takes whole passes over them. */
static uint32_t turns_per_pass(const struct schedule *schedule) {
    const size_t listed = schedule->round->pool->listed.count;
    return listed ? (uint32_t)((listed - 1) / schedule->shape.timed + 1) : 1;
}

/* The buffer gets the inputs for warming up, and then those to time. */
static bool fill_buffer(struct schedule *schedule, uint32_t turn, struct error *error) {
    struct input_pool *pool = schedule->round->pool;
    struct shared_buffer *buffer = &schedule->round->buffer;
    const size_t warm = schedule->shape.warm, timed = schedule->shape.timed,
                 listed = pool->listed.count;
    shared_buffer_clear(buffer);
    if (!listed)
        return pool_add(pool, schedule->paced + turn * warm, warm, buffer, error) &&
               pool->problem->methods->draw(pool, &schedule->seed, schedule->offered, buffer,
                                            error);
    const size_t first = turn % turns_per_pass(schedule) * timed, left = listed - first;
    const size_t count = listed <= timed ? timed - timed % listed : left < timed ? left : timed;
    return pool_add(pool, first + count, warm, buffer, error) &&
           pool_add(pool, first, count, buffer, error);
}

/* It may leave out copies of a file's inputs, but none of the inputs. */
static uint32_t share_of(const struct schedule *schedule, const struct contender_state *state) {
    const size_t listed = schedule->round->pool->listed.count, unit = listed ? listed : 1;
    const uint32_t offered = schedule->round->buffer.count - schedule->shape.warm;
    const size_t share =
        (slice_share(schedule->shape, state->contender, offered, tally_of(schedule, state)->pace) +
         unit - 1) /
        unit * unit;
    return share < offered ? (uint32_t)share : offered;
}

static bool take_turn(struct schedule *schedule, bool *was_paused, struct error *error) {
    struct round *round = schedule->round;
    const struct slice_shape shape = schedule->shape;
    const struct module *previous = NULL;
    SHUFFLE(round->states, 0, &schedule->random);
    FOR_EACH_MUTABLE (state, round->states) {
        const struct module *module = state->contender->module;
        struct tally *tally = tally_of(schedule, state);
        tally->turn = (struct sum){0};
        if (state->stop || (tally->once && schedule->turns_kept >= turns_per_pass(schedule)))
            continue;
        const uint32_t share = share_of(schedule, state);
        const struct question question = {
            .operation = OPERATION_TIME,
            .first = shape.warm -
                     slice_warm_up(shape, state->contender, *state->pace, module == previous),
            .measured = shape.warm,
            .end = shape.warm + share,
            .batch = shape.batch};
        const double asked = clock_seconds();
        struct outcome outcome;
        if (!round_ask(round, state, question, &outcome, error))
            return false;
        previous = module;
        *was_paused |= outcome.was_paused;
        tally->turn = (struct sum){outcome.reply.seconds, outcome.reply.prepare_seconds, share};
        schedule->started += tally->once ? clock_seconds() - asked : 0;
    }
    return true;
}

static void keep_turn(struct schedule *schedule, uint32_t layout) {
    schedule->turns_kept++;
    FOR_EACH (state, schedule->round->states) {
        struct tally *tally = tally_of(schedule, state);
        struct sum *sum = &tally->layouts[layout];
        sum->seconds += tally->turn.seconds;
        sum->prepare_seconds += tally->turn.prepare_seconds;
        sum->calls += tally->turn.calls;
        if (sum->calls > 0)
            *state->pace =
                fmax((sum->seconds + sum->prepare_seconds) / sum->calls, SLICE_LEAST_SECONDS);
    }
}

/* The first layout takes the number of passes that comes nearest to its share of the time. */
static bool has_had_enough(struct schedule *schedule, uint32_t turns, double seconds) {
    const uint32_t passes = turns / turns_per_pass(schedule);
    if (schedule->turns == 0 && passes > 0 && turns % turns_per_pass(schedule) == 0 &&
        seconds + seconds / passes / 2 >
            schedule->round->pool->workload->seconds / (double)LAYOUT_COUNT)
        schedule->turns = turns;
    return schedule->turns > 0 && turns == schedule->turns;
}

/* Fixes what each contender takes before any is timed, so that no result steers it. */
static bool fit_to_contenders(struct schedule *schedule, struct error *error) {
    struct round *round = schedule->round;
    if (!pace_learn(round, schedule->shape, error))
        return false;
    schedule->paced = round->buffer.count;
    schedule->offered = 1;
    bool all_once = true;
    FOR_EACH (state, round->states) {
        struct tally *tally = tally_of(schedule, state);
        if (state->stop)
            continue;
        tally->pace = *state->pace;
        tally->once = slice_fills_round(state->contender, round->pool->workload, tally->pace);
        const uint32_t share =
            slice_share(schedule->shape, state->contender, schedule->shape.timed, tally->pace);
        schedule->offered = share > schedule->offered ? share : schedule->offered;
        all_once &= tally->once;
    }
    schedule->turns = all_once ? turns_per_pass(schedule) : 0;
    return true;
}

/* A turn during which the run was stopped is taken again, unless that keeps happening. */
static bool time_layout(struct schedule *schedule, uint32_t layout, struct error *error) {
    const uint64_t offset = random_next(&schedule->random) % (PAGE_BYTES / HEAP_ALIGNMENT) + 1;
    round_set_hosts(schedule->round,
                    (struct host){.layout = layout, .heap_offset = offset * HEAP_ALIGNMENT},
                    schedule->shape.batch);
    bool ok = schedule->turns_kept > 0 || fit_to_contenders(schedule, error);
    schedule->started = clock_seconds();
    for (uint32_t turn = 0, retakes = 0;
         ok && !has_had_enough(schedule, turn, clock_seconds() - schedule->started);) {
        bool was_paused = false;
        ok = fill_buffer(schedule, turn, error) && take_turn(schedule, &was_paused, error);
        retakes = was_paused && retakes < MOST_RETAKES ? retakes + 1 : 0;
        if (ok && retakes == 0) {
            keep_turn(schedule, layout);
            turn++;
        }
    }

    return ok;
}

/* A layout that the contender sat out has no figure. */
static struct row row_of(const struct schedule *schedule, const struct contender_state *state) {
    struct row row = round_row(schedule->round, state);
    double total = 0, layouts = 0, preparing = 0;
    for (uint32_t layout = 0; layout < LAYOUT_COUNT; layout++) {
        const struct sum sum = tally_of(schedule, state)->layouts[layout];
        double *nanoseconds = &row.values[TIMING_LAYOUT_NS + layout];
        *nanoseconds =
            sum.calls > 0 ? 1e9 * fmax(sum.seconds / sum.calls, SLICE_LEAST_SECONDS) : NAN;
        total += sum.calls > 0 ? *nanoseconds : 0;
        layouts += sum.calls > 0;
        preparing += sum.prepare_seconds;
        row.values[TIMING_SOLVES] += sum.calls;
    }

    row.values[TIMING_NS] = nearbyint(total / layouts * 1000) / 1000; /* as it is stored */
    row.values[TIMING_PREPARE_NS] =
        preparing > 0 ? 1e9 * preparing / row.values[TIMING_SOLVES] : NAN;
    row.values[TIMING_RATE] = schedule->round->pool->workload->units * 1e9 / row.values[TIMING_NS];
    return row;
}

/* Enough for a turn of any workload, so that no runtime has to be started again for a larger one.
 */
static size_t turn_bytes(const struct plan *plan) {
    double most = 0;
    FOR_EACH (workload, plan->workloads) {
        const struct slice_shape shape = slice_shape_of(workload, 0, plan->stretch);
        most = fmax(most, workload->bytes * (shape.warm + shape.timed));
    }
    return (size_t)most;
}

bool step_time_calls(struct round *round, struct error *error) {
    const struct plan *plan = round->plan;
    const uint32_t number = round->step.round;
    struct schedule schedule = {
        .round = round,
        .shape = slice_shape_of(round->pool->workload, round->pool->call_seconds,
                                number % 2 ? plan->stretch : 1),
        .random = round_random(round),
        .seed = pool_round_seed(plan->seed, number),
        .tallies = arena_allocate(plan_entry_count(plan), sizeof(struct tally))};
    bool ok = shared_buffer_reserve(&round->buffer, turn_bytes(plan), error);
    /* The first layout decides how many turns there are, so they all get to be first. */
    for (uint32_t each = 0; ok && each < LAYOUT_COUNT; each++)
        ok = time_layout(&schedule, (number + each) % LAYOUT_COUNT, error);
    FOR_EACH (state, round->states)
        if (ok && !state->stop)
            PUSH(round->rows, row_of(&schedule, state));
    return ok;
}

/* One round of timing. For each layout it starts fresh hosts, and they take turns: in a turn every
 * contender gets one slice, on the same fresh inputs, in a new order. A user's slow code takes only
 * the first of those inputs, and a very slow solution only the first turn. */
#include <math.h>

#include "bench/measure/input_pool.h"
#include "bench/measure/pace.h"
#include "bench/support/clock.h"
#include "bench/support/shuffle.h"

enum { PAGE_BYTES = 4096, HEAP_ALIGNMENT = 16, MOST_RETAKES = 3 };

/* A turn had the core to itself if no more than one in so many of its probes says otherwise. */
enum { PROBES_PER_STRAY = 10 };

struct sum {
    double seconds, prepare_seconds, calls, turns;
};

struct tally {
    double pace; /* before the round */
    bool once;   /* it takes the first pass alone */
    struct sum turn, sums[CORE_STATES][LAYOUT_COUNT];
};

struct schedule {
    struct round *round;
    struct slice_shape shape;
    struct random random;
    uint64_t seed;         /* of the next input to time */
    uint64_t warm_seed;    /* and to warm up on */
    uint32_t offered;      /* fresh inputs in a turn: the most that any contender takes */
    uint32_t turns;        /* of each layout; 0 until the first has used up its time */
    uint32_t turns_kept;   /* in all layouts */
    double started;        /* the layout; later by the time of those who take one pass */
    struct numbers probes; /* of the turn under way */
    double probe_level;    /* the highest that a turn was held against; or NAN */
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

/* The buffer gets the inputs for warming up, and then those to time. The first are fresh too: what
 * they teach the branch predictor moves a time by up to 4%, and that luck belongs in the interval.
 */
static bool fill_buffer(struct schedule *schedule, uint32_t turn, struct error *error) {
    struct input_pool *pool = schedule->round->pool;
    struct shared_buffer *buffer = &schedule->round->buffer;
    const size_t warm = schedule->shape.warm, timed = schedule->shape.timed,
                 listed = pool->listed.count;
    shared_buffer_clear(buffer);
    if (!listed)
        return pool_draw(pool, &schedule->warm_seed, warm, buffer, error) &&
               pool_draw(pool, &schedule->seed, schedule->offered, buffer, error);
    const size_t first = turn % turns_per_pass(schedule) * timed, left = listed - first;
    const size_t count = listed <= timed ? timed - timed % listed : left < timed ? left : timed;
    return pool_add(pool, first + count, warm, buffer, error) &&
           pool_add(pool, first, count, buffer, error);
}

/* It may leave out copies of a file's inputs, but none of the inputs. */
static uint32_t share_of(const struct schedule *schedule, const struct contender_state *state) {
    const size_t listed = schedule->round->pool->listed.count, unit = listed ? listed : 1;
    const uint32_t offered = schedule->round->buffer.count - schedule->shape.warm;
    const size_t wanted =
        slice_share(schedule->shape, state->contender, offered, tally_of(schedule, state)->pace);
    const size_t share = (wanted + unit - 1) / unit * unit;
    return share < offered ? (uint32_t)share : offered;
}

static void probe(struct schedule *schedule) {
    const double reading = probe_read();
    probe_add(&schedule->round->readings, reading);
    PUSH(schedule->probes, reading);
}

static bool take_turn(struct schedule *schedule, bool *was_paused, struct error *error) {
    struct round *round = schedule->round;
    const struct slice_shape shape = schedule->shape;
    const struct module *previous = NULL;
    SHUFFLE(round->states, 0, &schedule->random);
    schedule->probes.count = 0;
    probe(schedule);
    FOR_EACH_MUTABLE (state, round->states) {
        const struct module *module = state->contender->module;
        struct tally *tally = tally_of(schedule, state);
        tally->turn = (struct sum){0};
        if (state->stop || (tally->once && schedule->turns_kept >= turns_per_pass(schedule)))
            continue;
        const uint32_t share = share_of(schedule, state);
        const struct warm_up warm_up =
            slice_warm_up(shape, state->contender, *state->pace, module == previous);
        const struct question question = {.operation = OPERATION_TIME,
                                          .first = shape.warm - warm_up.inputs,
                                          .measured = shape.warm,
                                          .end = shape.warm + share,
                                          .batch = shape.batch,
                                          .rehearsals = warm_up.rehearsals};
        const double asked = clock_seconds();
        struct outcome outcome;
        if (!round_ask(round, state, question, &outcome, error))
            return false;
        probe(schedule);
        previous = module;
        *was_paused |= outcome.was_paused;
        tally->turn = (struct sum){outcome.reply.seconds, outcome.reply.prepare_seconds, share, 1};
        schedule->started += tally->once ? clock_seconds() - asked : 0;
    }
    return true;
}

static enum core_state state_of_turn(struct schedule *schedule) {
    const double level = probe_level(&schedule->round->readings);
    size_t strays = 0;
    FOR_EACH (reading, schedule->probes)
        strays += !(*reading <= level * PROBE_TOLERANCE);
    if (strays > schedule->probes.count / PROBES_PER_STRAY)
        return CORE_SHARED;
    schedule->probe_level = fmax(schedule->probe_level, level);
    return CORE_ALONE;
}

static void add(struct sum *sum, struct sum more) {
    *sum = (struct sum){sum->seconds + more.seconds, sum->prepare_seconds + more.prepare_seconds,
                        sum->calls + more.calls, sum->turns + more.turns};
}

static void keep_turn(struct schedule *schedule, uint32_t layout) {
    const enum core_state core = state_of_turn(schedule);
    schedule->turns_kept++;
    FOR_EACH (state, schedule->round->states) {
        struct tally *tally = tally_of(schedule, state);
        const struct sum *all = &tally->sums[CORE_EITHER][layout];
        add(&tally->sums[core][layout], tally->turn);
        add(&tally->sums[CORE_EITHER][layout], tally->turn);
        if (all->calls > 0)
            *state->pace =
                fmax((all->seconds + all->prepare_seconds) / all->calls, SLICE_LEAST_SECONDS);
    }
}

/* The first layout takes the number of passes that comes nearest to its share of the time. */
static bool has_had_enough(struct schedule *schedule, uint32_t turns, double seconds) {
    const uint32_t passes = turns / turns_per_pass(schedule);
    if (schedule->turns == 0 && passes > 0 && turns % turns_per_pass(schedule) == 0 &&
        seconds + seconds / passes / 2 > schedule->round->seconds / (double)LAYOUT_COUNT)
        schedule->turns = turns;
    return schedule->turns > 0 && turns == schedule->turns;
}

/* Fixes what each contender takes before any is timed, so that no result steers it. */
static bool fit_to_contenders(struct schedule *schedule, struct error *error) {
    struct round *round = schedule->round;
    const struct workload *workload = round->pool->workload;
    if (!pace_learn(round, schedule->shape, error))
        return false;
    double seconds_per_input = 0;
    bool all_once = true;
    FOR_EACH (state, round->states) {
        struct tally *tally = tally_of(schedule, state);
        tally->pace = *state->pace;
        tally->once = slice_fills_round(state->contender, workload, tally->pace);
        all_once &= tally->once || state->stop;
        seconds_per_input +=
            state->stop ? 0 : slice_cost(schedule->shape, state->contender, tally->pace);
    }
    slice_fit(&schedule->shape, round->seconds / (double)LAYOUT_COUNT, seconds_per_input);
    schedule->offered = 1;
    FOR_EACH (state, round->states) {
        const uint32_t share = state->stop ? 0
                                           : slice_share(schedule->shape, state->contender,
                                                         schedule->shape.timed, *state->pace);
        schedule->offered = share > schedule->offered ? share : schedule->offered;
    }
    schedule->turns = all_once ? turns_per_pass(schedule) : 0;
    return true;
}

/* The kernel is still at work for a while after a start. That would fall on whoever has a process
 * to itself, so all start before the inputs are drawn. */
static bool start_hosts(struct round *round, struct error *error) {
    struct outcome outcome;
    FOR_EACH_MUTABLE (state, round->states)
        if (!state->stop && !round_host(round, state->contender->module)->running &&
            !round_ask(round, state, (struct question){0}, &outcome, error))
            return false;
    return true;
}

/* A turn during which the run was stopped is taken again, unless that keeps happening. */
static bool time_layout(struct schedule *schedule, uint32_t layout, struct error *error) {
    const uint64_t offset = random_next(&schedule->random) % (PAGE_BYTES / HEAP_ALIGNMENT) + 1;
    round_set_hosts(schedule->round, (struct host){.heap_offset = offset * HEAP_ALIGNMENT}, layout,
                    schedule->shape.batch);
    bool ok = schedule->turns_kept > 0 || fit_to_contenders(schedule, error);
    schedule->started = clock_seconds();
    ok = ok && start_hosts(schedule->round, error);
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

static double nanoseconds_of(struct sum sum) {
    return sum.calls > 0 ? 1e9 * fmax(sum.seconds / sum.calls, SLICE_LEAST_SECONDS) : NAN;
}

/* Over those that have any turn; NAN if none has. `total` gets their sum. */
static double mean_of_layouts(const struct sum sums[LAYOUT_COUNT], struct sum *total) {
    double nanoseconds = 0, layouts = 0;
    *total = (struct sum){0};
    for (const struct sum *sum = sums; sum < sums + LAYOUT_COUNT; sum++) {
        add(total, *sum);
        nanoseconds += sum->calls > 0 ? nanoseconds_of(*sum) : 0;
        layouts += sum->calls > 0;
    }
    return layouts > 0 ? nanoseconds / layouts : NAN;
}

static struct row row_of(const struct schedule *schedule, const struct contender_state *state) {
    const struct tally *tally = tally_of(schedule, state);
    struct row row = round_row(schedule->round, state);
    double *values = row.values;
    struct sum total;
    for (enum core_state core = CORE_ALONE; core <= CORE_SHARED; core++) {
        values[TIMING_STATE_NS + core] = mean_of_layouts(tally->sums[core], &total);
        values[TIMING_STATE_TURNS + core] = total.turns;
    }
    for (uint32_t layout = 0; layout < LAYOUT_COUNT; layout++)
        values[TIMING_LAYOUT_NS + layout] = nanoseconds_of(tally->sums[CORE_EITHER][layout]);
    values[TIMING_NS] = nearbyint(mean_of_layouts(tally->sums[CORE_EITHER], &total) * 1000) /
                        1000; /* as it is stored */
    values[TIMING_SOLVES] = total.calls;
    values[TIMING_RATE] = schedule->round->pool->workload->units * 1e9 / values[TIMING_NS];
    values[TIMING_PREPARE_NS] =
        total.prepare_seconds > 0 ? 1e9 * total.prepare_seconds / total.calls : NAN;
    values[TIMING_PROBE] = schedule->probe_level;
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
        .warm_seed = pool_round_seed(plan->seed, number) + POOL_ROUND_SEEDS / 2,
        .probe_level = NAN,
        .tallies = arena_allocate(plan_entry_count(plan), sizeof(struct tally))};
    bool ok = shared_buffer_reserve(&round->buffer, turn_bytes(plan), error);
    /* The first layout decides how many turns there are, so they all get to be first. */
    for (uint32_t each = 0; ok && each < LAYOUT_COUNT; each++)
        ok = time_layout(&schedule, (number / round->pool->workload->every + each) % LAYOUT_COUNT,
                         error);
    FOR_EACH (state, round->states)
        if (ok && !state->stop)
            PUSH(round->rows, row_of(&schedule, state));
    return ok;
}

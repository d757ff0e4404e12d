/* The schedule of a round. The hosts and the clock that are defined here take the place of the real
 * ones: a call takes just as long as the model says. */
#include <time.h>

#include "bench/measure/input_pool.h"
#include "bench/measure/round.h"
#include "bench/plan/planner.h"
#include "tests/support/testing.h"
#include "tests/support/toy_problem.h"

enum { CONTENDERS = 3 };

struct slice {
    size_t contender;
    uint32_t layout, warm, timed;
    int32_t first_input, warm_input;
};

static struct model {
    double ns[CONTENDERS], ns_per_layout;
    size_t paused_at, fault_at; /* numbers of slices, from 1 */
    enum fault fault;
    bool last_is_solution;
    size_t shared_every; /* so many turns, one has a shared core and takes twice as long */
} model;

static struct { VECTOR_OF(struct slice); } slices;

static struct contender contenders[CONTENDERS];
static double now;

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
int clock_gettime(clockid_t clock, struct timespec *time) {
    (void)clock;
    *time = (struct timespec){(time_t)now, (long)(1e9 * (now - (double)(time_t)now))};
    return 0;
}

static bool is_shared(size_t slice) {
    return model.shared_every && slice / CONTENDERS % model.shared_every == 0;
}

/* Only a probe within a turn tells, as those at its ends belong to its neighbours too. */
double probe_read(void) {
    return slices.count % CONTENDERS && is_shared(slices.count) ? 0.8 : 0.5;
}

void host_stop(struct host *host) {
    host->running = false;
}

bool host_ask(struct host *host, const struct contender *contender, struct question question,
              struct outcome *outcome, struct error *error) {
    (void)error;
    if (question.end == 0) {
        host->running = true;
        *outcome = (struct outcome){0};
        return true;
    }
    assert_true(host->running || contender->module->from_user);
    const size_t index = (size_t)(contender - contenders);
    const uint32_t layout = (uint32_t)(*host->file - '0');
    const double each =
        1e-9 * (model.ns[index] + model.ns_per_layout * layout) * (1 + is_shared(slices.count));
    const struct slice slice = {index,
                                layout,
                                question.measured - question.first,
                                question.end - question.measured,
                                host->buffer->inputs[question.measured].answer,
                                host->buffer->inputs[0].answer};
    PUSH(slices, slice);
    host->running = true;
    now += each * (slice.warm + slice.timed);
    *outcome = (struct outcome){.reply.seconds = each * slice.timed, .what = "failed", .said = ""};
    outcome->was_paused = slices.count == model.paused_at;
    outcome->reply.seconds += outcome->was_paused;
    if (model.fault_at && slices.count >= model.fault_at && index == CONTENDERS - 1)
        outcome->fault = model.fault;
    return true;
}

static struct round round_state;

/* Inputs have 1,600 bytes, and the round has 0.1 s. */
static bool take_round(struct model chosen, uint32_t number, struct inputs listed) {
    static const char *files[] = {"0", "1", "2", "3"};
    static const struct module built_in = {.layouts = {files, LAYOUT_COUNT}},
                               compiled = {.layouts = {files, LAYOUT_COUNT}, .from_user = true};
    static struct plan plan;
    static struct input_pool pool;
    static double paces[CONTENDERS];
    struct error error;
    struct request request = {.suite = toy_suite(),
                              .variants = names_split("rows-loop", ","),
                              .families = names_split("sorted", ",")};
    request.profile = request.suite->profiles;
    PUSH(request.sizes, 400);
    assert_true(plan_make(&request, &plan, stderr, &error));
    struct problem *problem = request.suite->problems.items;
    problem->solution_size_limit = 400;
    plan.workloads.items->seconds = 0.1;
    plan.workloads.items->file = listed.count ? "file" : NULL;
    assert_true(pool_open(&pool, problem, plan.workloads.items, listed, 1,
                          (double[ROW_MOST_VALUES]){0}, &error));
    model = chosen;
    slices.count = 0;
    round_state = (struct round){
        .plan = &plan, .step = {MEASURE_SOLVE, 0, number}, .seconds = 0.1, .pool = &pool};
    for (size_t index = 0; index < CONTENDERS; index++) {
        const bool is_solution = model.last_is_solution && index == CONTENDERS - 1;
        contenders[index] = (struct contender){"name",
                                               problem,
                                               is_solution ? ROLE_USER : ROLE_OTHER,
                                               is_solution ? &compiled : &built_in,
                                               0,
                                               ""};
        paces[index] = 0;
        PUSH(round_state.states,
             (struct contender_state){{index, 0}, &contenders[index], &paces[index]});
    }
    const bool ok = step_time_calls(&round_state, &error);
    round_end(&round_state);
    return ok;
}

static const double *values_of(size_t contender) {
    FOR_EACH (row, round_state.rows)
        if (row->key.variant == contender)
            return row->values;
    return NULL;
}

static const struct inputs drawn;

static void a_time_is_the_mean_of_its_layouts(void **state) {
    (void)state;
    assert_true(take_round((struct model){{1000, 2000, 4000}, .ns_per_layout = 100}, 1, drawn));
    for (size_t index = 0; index < CONTENDERS; index++) {
        assert_float_equal(values_of(index)[TIMING_NS], model.ns[index] + 150, 1e-3);
        assert_float_equal(values_of(index)[TIMING_RATE] * values_of(index)[TIMING_NS] / 1e9, 800,
                           1e-3);
        for (int layout = 0; layout < LAYOUT_COUNT; layout++)
            assert_float_equal(values_of(index)[TIMING_LAYOUT_NS + layout],
                               model.ns[index] + 100 * layout, 1e-3);
    }
}

static void a_turn_gives_all_the_same_fresh_inputs_in_a_new_order(void **state) {
    (void)state;
    assert_true(take_round((struct model){{1000, 2000, 4000}}, 1, drawn));
    size_t leads[CONTENDERS] = {0}, turns[LAYOUT_COUNT] = {0};
    int32_t next = slices.items->first_input;
    assert_int_equal(next, pool_round_seed(0, 1) & INT32_MAX);
    for (const struct slice *turn = slices.items; turn < slices.items + slices.count;
         turn += CONTENDERS) {
        unsigned met = 0;
        for (const struct slice *slice = turn; slice < turn + CONTENDERS; slice++) {
            assert_int_equal(slice->first_input, next);
            assert_int_equal(slice->timed, turn->timed);
            assert_true(slice->warm >= 1);
            met |= 1U << slice->contender;
        }
        assert_int_equal(met, (1 << CONTENDERS) - 1);
        next += (int32_t)turn->timed;
        leads[turn->contender]++;
        turns[turn->layout]++;
    }
    for (size_t index = 0; index < CONTENDERS; index++)
        assert_true(leads[index] > 0);
    for (size_t layout = 1; layout < LAYOUT_COUNT; layout++)
        assert_int_equal(turns[layout], turns[0]);
}

static void no_input_warms_up_two_turns_or_is_timed_too(void **state) {
    (void)state;
    int32_t last = 0;
    for (uint32_t number = 1; number <= 2; number++) {
        assert_true(take_round((struct model){{1000, 2000, 4000}}, number, drawn));
        const struct slice *end = slices.items + slices.count;
        assert_int_not_equal(slices.items->warm_input, last);
        last = slices.items->warm_input;
        assert_true(last < slices.items->first_input || last > end[-1].first_input + 10000);
        for (const struct slice *turn = slices.items + CONTENDERS; turn < end; turn += CONTENDERS)
            assert_true(turn->warm_input >= turn[-1].warm_input + (int32_t)turn[-1].warm);
    }
}

static void a_round_keeps_to_its_time_and_layouts_take_turns_to_lead(void **state) {
    (void)state;
    unsigned leaders = 0;
    for (uint32_t number = 1; number <= LAYOUT_COUNT; number++) {
        const double before = now;
        assert_true(take_round((struct model){{1000.0 * number, 2000, 4000}}, number, drawn));
        assert_float_equal(now - before, 0.1, 0.012);
        leaders |= 1U << slices.items->layout;
    }
    assert_int_equal(leaders, (1 << LAYOUT_COUNT) - 1);
}

static void a_turn_with_a_pause_is_taken_again(void **state) {
    (void)state;
    assert_true(take_round((struct model){{1000, 2000, 4000}, .paused_at = 5}, 1, drawn));
    for (size_t index = 0; index < CONTENDERS; index++)
        assert_float_equal(values_of(index)[TIMING_NS], model.ns[index], 1e-3);
}

static void both_states_of_the_core_are_kept(void **state) {
    (void)state;
    assert_true(take_round((struct model){{100, 200, 400}, .shared_every = 4}, 1, drawn));
    const double turns = (double)slices.count / CONTENDERS;
    for (size_t index = 0; index < CONTENDERS; index++) {
        const double *values = values_of(index);
        assert_float_equal(values[TIMING_STATE_NS + CORE_ALONE], model.ns[index], 1e-3);
        assert_float_equal(values[TIMING_STATE_NS + CORE_SHARED], 2 * model.ns[index], 1e-3);
        assert_float_equal(values[TIMING_STATE_TURNS + CORE_SHARED], turns / 4, 0);
        assert_float_equal(values[TIMING_STATE_TURNS + CORE_ALONE], 3 * turns / 4, 0);
        assert_float_equal(values[TIMING_NS] / model.ns[index], 1.25, 0.01);
        assert_float_equal(values[TIMING_PROBE], 0.5, 0.01);
    }
}

static void a_file_is_timed_in_whole_passes(void **state) {
    (void)state;
    static char bytes[1600];
    struct inputs listed = {0};
    for (int32_t index = 0; index < 130; index++)
        PUSH(listed,
             (struct input){.size = 400, .bytes = bytes, .length = sizeof bytes, .answer = index});
    assert_true(take_round((struct model){{1000, 2000, 4000}}, 1, listed));
    assert_int_equal((size_t)values_of(0)[TIMING_SOLVES] % ((size_t)130 * LAYOUT_COUNT), 0);
}

static void a_slow_solution_takes_few_inputs_and_holds_nobody_up(void **state) {
    (void)state;
    assert_true(take_round((struct model){{1000, 2000, 3e8}, .last_is_solution = true}, 1, drawn));
    assert_float_equal(values_of(2)[TIMING_SOLVES], 1, 0);
    assert_float_equal(values_of(2)[TIMING_NS], 3e8, 1);
    assert_true(values_of(0)[TIMING_SOLVES] > 10000);
}

static void a_solution_that_hangs_stops_and_one_that_is_wrong_fails_the_step(void **state) {
    (void)state;
    struct model faulty = {
        {1000, 2000, 4000}, .fault_at = 30, .fault = FAULT_SLOW, .last_is_solution = true};
    assert_true(take_round(faulty, 1, drawn));
    assert_non_null(values_of(0));
    assert_null(values_of(2));
    faulty.fault = FAULT_WRONG;
    assert_false(take_round(faulty, 1, drawn));
    assert_int_equal(round_state.rows.count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_time_is_the_mean_of_its_layouts),
        cmocka_unit_test(a_turn_gives_all_the_same_fresh_inputs_in_a_new_order),
        cmocka_unit_test(no_input_warms_up_two_turns_or_is_timed_too),
        cmocka_unit_test(a_round_keeps_to_its_time_and_layouts_take_turns_to_lead),
        cmocka_unit_test(a_turn_with_a_pause_is_taken_again),
        cmocka_unit_test(both_states_of_the_core_are_kept),
        cmocka_unit_test(a_file_is_timed_in_whole_passes),
        cmocka_unit_test(a_slow_solution_takes_few_inputs_and_holds_nobody_up),
        cmocka_unit_test(a_solution_that_hangs_stops_and_one_that_is_wrong_fails_the_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

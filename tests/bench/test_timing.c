/* A whole run on made-up hosts. They and the clock that are defined here take the place of the real
 * ones, and a call takes just as long as the model says. */
#include <math.h>
#include <time.h>

#include "bench/harness/contender/host.h"
#include "bench/harness/measure/machine.h"
#include "bench/harness/measure/provenance.h"
#include "bench/harness/measure/schedule.h"
#include "bench/harness/plan/planner.h"
#include "bench/harness/store/basis.h"
#include "bench/harness/support/path.h"
#include "bench/harness/support/scratch.h"
#include "common/random.h"
#include "tests/support/testing.h"
#include "tests/support/toy_problem.h"

enum { ROUNDS = 8, REPLAYS = 5 };

/* Every call takes 10 microseconds. What follows is added to the last contender's. */
static struct model {
    double stall;
    uint32_t flush_every; /* so many calls of a process, one takes `stall` calls longer */
    uint32_t slow_inputs; /* one input in so many does */
    uint32_t by_chance;   /* one call in so many does, and another one in each process */
    bool sleeps, has_threads, hangs, is_wrong;

    uint32_t disturbed; /* one slice in so many, of any contender, takes 40% longer */
    bool is_paused;     /* once, for a second */
} model;

/* A process that has been timed. */
struct replay {
    size_t contender;
    int32_t first_input, warm_input;
    uint32_t calls, heap_offset;
    bool pinned;
};

static struct { VECTOR_OF(struct replay); } replays;
static struct contenders contenders;
static struct random chance;
static struct run stored;
static double now;

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
int clock_gettime(clockid_t clock, struct timespec *time) {
    (void)clock;
    *time = (struct timespec){(time_t)now, (long)(1e9 * (now - floor(now)))};
    return 0;
}

void host_stop(struct host *host) {
    host->running = false;
}

double host_clock(void) {
    return now;
}

static bool happens(uint32_t once_in) {
    return once_in && random_next(&chance) % once_in == 0;
}

static double seconds_of(bool is_last, uint32_t call, int32_t input) {
    const bool stalls = (model.flush_every && (call + 1) % model.flush_every == 0) ||
                        (model.slow_inputs && (uint32_t)input % model.slow_inputs == 0) ||
                        happens(model.by_chance);
    return 1e-5 * (1 + (is_last && stalls ? model.stall : 0));
}

bool host_ask(struct host *host, const struct contender *contender, struct question question,
              struct outcome *outcome, struct error *error) {
    (void)error;
    const struct calls calls = question.calls;
    const struct input *inputs = host->buffer->inputs;
    const size_t index = (size_t)(contender - contenders.items);
    const bool is_last = index == contenders.count - 1, is_timed = question.heap_offset > 0;
    struct usage *usage = &outcome->reply.usage;
    *outcome = (struct outcome){.what = "failed", .said = "", .input = calls.first};
    for (uint32_t done = 0; done < calls.measured_calls &&
                            !(calls.stop_after > 0 && usage->seconds > calls.stop_after);) {
        double seconds = 0;
        const uint32_t slice = done / calls.slice;
        do {
            const uint32_t input = calls.measured + done % (calls.end - calls.measured);
            seconds += seconds_of(is_last, calls.warm_calls + done, inputs[input].answer);
        } while (++done % calls.slice && done < calls.measured_calls);
        seconds *= happens(model.disturbed) ? 1.4 : 1;
        outcome->was_paused = model.is_paused && replays.count == 5 && is_timed;
        usage->seconds += host->buffer->exchange->slices[slice] = seconds + outcome->was_paused;
        usage->calls = done;
    }
    now += (usage->gross_seconds = usage->seconds) + 1e-5 * calls.warm_calls + 400e-6;
    usage->cpu_seconds = usage->seconds * (1 + (is_last && model.has_threads));
    usage->page_faults = 3 * usage->calls;
    usage->waits = is_last && model.sleeps;
    outcome->reply.parallel = is_last && model.has_threads;
    if (is_last && replays.count > 100)
        outcome->fault = model.hangs ? FAULT_SLOW : model.is_wrong ? FAULT_WRONG : FAULT_NONE;
    if (is_timed)
        PUSH(replays,
             (struct replay){index, inputs[calls.measured].answer, inputs[calls.first].answer,
                             calls.measured_calls, question.heap_offset, question.pinned});
    return true;
}

/* The last contender is a user's solution. Leaves the run in `stored`, as read from its files. */
static bool take_run(struct model chosen) {
    static const struct program built_in = {.file = "built-in"},
                                compiled = {.file = "compiled", .from_user = true};
    static int runs;
    struct error error;
    struct request request = {.suite = toy_suite(),
                              .variants = names_split("rows-loop", ","),
                              .families = names_split("sorted", ","),
                              .only = MEASURE_SOLVE,
                              .rounds = ROUNDS};
    request.profile = request.suite->profiles;
    PUSH(request.sizes, 400);
    struct run run = {.folder = text_format("%s/%d", folder_scratch(&error), runs++)};
    struct plan *plan = &run.manifest.plan;
    assert_true(folder_create(run.folder, &error));
    assert_true(plan_make(&request, plan, stderr, &error));
    request.suite->problems.items->solution_size_limit = 400;
    /* A fault comes only once some rounds have been saved. */
    plan->workloads.items->seconds = chosen.hangs || chosen.is_wrong ? 1.1 : 0.1;
    plan->variants.items[plan->variants.count - 1].role = ROLE_USER;
    plan->variants.items[plan->variants.count - 1].file = "solver-1.c";
    plan->variants.items[plan->variants.count - 1].is_users = true;
    run.manifest.machine = machine_describe();
    run.manifest.provenance = provenance_describe(request.suite, plan);
    assert_true(manifest_write(path_join(run.folder, "run.json"), &run.manifest, &error));

    contenders.count = replays.count = 0;
    FOR_EACH (variant, plan->variants)
        PUSH(contenders,
             (struct contender){variant->name, request.suite->problems.items, variant->role,
                                variant->role == ROLE_USER ? &compiled : &built_in, 0, ""});
    model = chosen;
    chance = random_stream(1, 0);
    struct text_stream log;
    const bool ok = schedule_finish(&run, &contenders, WRONG_ENDS_RUN, text_open(&log), &error);
    text_close(&log);
    stored = (struct run){0};
    if (!run_load(run.folder, &stored, &error))
        fail_msg("%s", error.message);
    return ok;
}

/* Over the rounds; of the last contender, or of the first. */
static double mean(bool is_last, size_t column) {
    double sum = 0;
    FOR_EACH (row, stored.tables[TABLE_TIMINGS])
        sum += row->key.variant == (is_last ? contenders.count - 1 : 0) ? row->values[column] : 0;
    return sum / ROUNDS;
}

static void all_replay_the_same_inputs_and_no_round_meets_those_of_another(void **state) {
    (void)state;
    assert_true(take_run((struct model){0}));
    assert_int_equal(replays.count, contenders.count * ROUNDS * REPLAYS);
    unsigned leaders = 0;
    for (size_t index = 0; index < replays.count; index++) {
        const struct replay *one = &replays.items[index];
        size_t alike = 0, own = 0;
        FOR_EACH (other, replays) {
            if (other->first_input != one->first_input) {
                assert_true(llabs((long long)other->first_input - one->first_input) > 10000);
                continue;
            }
            assert_true(other->calls == one->calls && other->heap_offset == one->heap_offset);
            alike++;
            own += other->contender == one->contender;
        }
        assert_true(own == REPLAYS && alike == contenders.count * REPLAYS);
        assert_true(one->warm_input < one->first_input && one->pinned);
        leaders |= index % contenders.count ? 0 : 1U << one->contender;
        if (index >= contenders.count) /* other inputs lie between two replays */
            assert_int_not_equal((one - contenders.count)->first_input, one->first_input);
    }
    assert_int_equal(leaders, (1U << contenders.count) - 1);
    assert_float_equal(mean(true, TIMING_PAGE_FAULTS), 3, 0);
}

static void what_the_machine_adds_drops_out(void **state) {
    (void)state;
    assert_true(take_run((struct model){.disturbed = 5, .is_paused = true}));
    assert_float_equal(mean(true, TIMING_NS), 10000, 20);
    assert_float_equal(mean(true, TIMING_MEAN_NS), 10800, 200);
}

/* A plain round has fewer calls than lie between two of the rarest of these. */
static void what_the_code_adds_is_charged_in_full(void **state) {
    (void)state;
    static const struct model models[] = {
        {.flush_every = 20, .stall = 40}, {.flush_every = 1000, .stall = 2000},
        {.slow_inputs = 20, .stall = 40}, {.slow_inputs = 1000, .stall = 2000},
        {.by_chance = 20, .stall = 40},   {.by_chance = 300, .stall = 600}};
    for (size_t index = 0; index < COUNT_OF(models); index++) {
        assert_true(take_run(models[index]));
        assert_float_equal(mean(true, TIMING_NS) / mean(false, TIMING_NS), 3, 0.45);
        assert_int_equal(basis_of(&stored, 0).kind,
                         models[index].by_chance ? BASIS_VARIES : BASIS_BEST);
    }
}

static void one_that_sleeps_gives_all_their_mean(void **state) {
    (void)state;
    assert_true(take_run((struct model){.sleeps = true, .disturbed = 5}));
    assert_int_equal(basis_of(&stored, 0).kind, BASIS_SLEEPS);
    assert_float_equal(mean(false, TIMING_NS), 10800, 200);
}

static void one_that_has_threads_gives_all_every_core_and_a_cpu_time(void **state) {
    (void)state;
    assert_true(take_run((struct model){.has_threads = true}));
    assert_int_equal(basis_of(&stored, 0).kind, BASIS_PARALLEL);
    FOR_EACH (replay, replays)
        assert_false(replay->pinned);
    assert_float_equal(mean(false, TIMING_CPU_NS), 10000, 1);
    assert_float_equal(mean(true, TIMING_CPU_NS), 20000, 1);
}

static void a_solution_that_hangs_stops_and_one_that_is_wrong_fails_the_run(void **state) {
    (void)state;
    assert_true(take_run((struct model){.hangs = true}));
    assert_int_equal(stored.tables[TABLE_STOPS].count, 1);
    assert_float_equal(mean(false, TIMING_NS), 10000, 1);
    assert_float_equal(mean(true, TIMING_NS), 0, 0);
    assert_false(take_run((struct model){.is_wrong = true}));
    assert_true(mean(false, TIMING_NS) > 0);
    assert_float_equal(mean(true, TIMING_NS), 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_replay_the_same_inputs_and_no_round_meets_those_of_another),
        cmocka_unit_test(what_the_machine_adds_drops_out),
        cmocka_unit_test(what_the_code_adds_is_charged_in_full),
        cmocka_unit_test(one_that_sleeps_gives_all_their_mean),
        cmocka_unit_test(one_that_has_threads_gives_all_every_core_and_a_cpu_time),
        cmocka_unit_test(a_solution_that_hangs_stops_and_one_that_is_wrong_fails_the_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "bench/harness/runner/worker.h"

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench/harness/runner/heap_meter.h"
#include "bench/harness/runner/last_words.h"
#include "bench/harness/runner/memory.h"
#include "bench/harness/runner/shim.h"
#include "bench/harness/runner/stopwatch.h"
#include "bench/harness/support/clock.h"
#include "bench/harness/support/numbers.h"

/* These exist only if the heap meter is preloaded. */
#pragma weak heap_meter_start
#pragma weak heap_meter_stop

/* Calls that repeat a range of inputs until `calls` are done. */
struct cycle {
    uint32_t first, end;
    uint32_t calls, done;
};

/* Each process serves one request, so this state is global. */
static struct {
    const struct snakebench_adapter *adapter;
    struct exchange *exchange;
    struct calls calls;
    struct cycle warm_up, measured;
    uint32_t next, loaded; /* the slots hold this many inputs, from this one on */
    uint32_t unanswered;   /* the first input that it has never answered */
    uint32_t slices;       /* that have been timed */
    double started, cpu_started;
} worker;

const char *snakebench_add_metric(const char *name, double value) {
    struct metric *metric = worker.exchange->reply.metrics, *end = metric + EXCHANGE_MOST_METRICS;
    if (!name || !*name || strlen(name) >= sizeof metric->name)
        return "The name of a metric must have 1 to 63 bytes.";
    while (metric < end && metric->count && strcmp(metric->name, name) != 0)
        metric++;
    if (metric == end)
        return "A variant can have 8 metrics at most.";
    memcpy(metric->name, name, strlen(name) + 1);
    metric->sum += value;
    metric->count++;
    return NULL;
}

void snakebench_enter(const char *function) {
    memccpy(worker.exchange->reply.function, function, '\0', FUNCTION_NAME_SIZE);
}

bool snakebench_skips_own_checks(void) {
    return worker.exchange->request.skips_own_checks;
}

static bool start_meter(void) {
    return worker.exchange->request.operation == OPERATION_WEIGH && heap_meter_start &&
           heap_meter_start();
}

static void set_up(void) {
    struct host_reply *reply = &worker.exchange->reply;
    const bool is_metered = start_meter();
    const int64_t before = stopwatch_now();
    if (!worker.adapter->set_up(worker.loaded))
        return;
    reply->set_up_seconds = fmax(stopwatch_since(before), 1e-9);
    reply->set_up_bytes = is_metered ? heap_meter_stop().held_bytes : 0;
}

/* A contender may overwrite its input, so every call gets a copy that has just been written. */
static void load(uint32_t first, uint32_t count) {
    const struct exchange *exchange = worker.exchange;
    const char *inputs = (const char *)exchange + EXCHANGE_BYTES;
    worker.next = first;
    worker.loaded = count;
    for (uint32_t slot = 0; slot < count; slot++)
        worker.adapter->load(slot, inputs + exchange->starts[first + slot],
                             exchange->sizes[first + slot]);
    last_words_forget();
    if (worker.adapter->set_up)
        set_up();
}

static void move_on_to(uint32_t index) {
    worker.exchange->reply.answered = worker.exchange->reply.collected = index;
}

static void start_time_limit(void) {
    worker.calls.stop_after = worker.exchange->request.calls.stop_after;
    worker.started = clock_seconds();
    worker.cpu_started = clock_read(CLOCK_PROCESS_CPUTIME_ID);
}

static bool is_out_of_time(void) {
    return worker.calls.stop_after > 0 &&
           clock_charge(clock_read(CLOCK_PROCESS_CPUTIME_ID) - worker.cpu_started,
                        clock_seconds() - worker.started) > worker.calls.stop_after;
}

/* Loads and prepares the cycle's next batch, of at most `most` inputs. False if there is none. */
static bool ready_batch(struct cycle *cycle, uint32_t most, struct usage *usage) {
    const uint32_t inputs = cycle->end - cycle->first;
    if (cycle->done == cycle->calls || inputs == 0 || most == 0 || *worker.exchange->complaint ||
        (worker.exchange->reply.cut_short |= cycle->done > 0 && is_out_of_time()))
        return false;
    const uint32_t first = cycle->first + cycle->done % inputs;
    move_on_to(first);
    load(first, least_of(least_of(most, worker.calls.batch),
                         least_of(cycle->calls - cycle->done, cycle->end - first)));
    worker.exchange->reply.batches++;
    const int64_t before = stopwatch_now();
    if (worker.adapter->prepare && worker.adapter->prepare(worker.loaded))
        usage->prepare_seconds += stopwatch_since(before);
    return true;
}

static void run_batch(void) {
    worker.adapter->run(worker.loaded, &worker.exchange->reply.answered);
}

/* snakebench sees only the last answer to an input, so it must be the same as those before. */
static void collect_answers(struct cycle *cycle) {
    struct exchange *exchange = worker.exchange;
    for (uint32_t slot = 0; slot < worker.loaded && !*exchange->complaint; slot++) {
        const uint32_t index = worker.next + slot;
        move_on_to(index); /* so that a crash in here has its place too */
        int32_t answer =
            worker.adapter->answer(slot, exchange->complaint, sizeof exchange->complaint);
        if (index < worker.unanswered && answer != exchange->answers[index] &&
            !*exchange->complaint) {
            snprintf(exchange->complaint, sizeof exchange->complaint, "answered %d and then %d",
                     exchange->answers[index], answer);
            answer = INT32_MIN;
        }
        if (exchange->request.unchecked)
            *exchange->complaint = '\0';
        exchange->answers[index] = answer;
        worker.unanswered += index == worker.unanswered;
        move_on_to(index + 1);
    }
    cycle->done += worker.loaded;
}

/* Gives the seconds of up to `calls` further calls. */
static double time_calls(struct cycle *cycle, uint32_t calls, struct usage *usage) {
    double seconds = 0;
    for (const uint32_t first = cycle->done;
         ready_batch(cycle, calls - (cycle->done - first), usage);) {
        const int64_t faults = usage->page_faults;
        seconds += stopwatch_time(run_batch, usage);
        usage->calls += worker.loaded;
        usage->faulting_calls = usage->page_faults > faults ? usage->calls : usage->faulting_calls;
        collect_answers(cycle);
    }
    return seconds;
}

static void warm_up(void) {
    while (ready_batch(&worker.warm_up, UINT32_MAX, &(struct usage){0})) {
        run_batch();
        collect_answers(&worker.warm_up);
    }
}

/* The warm-up runs through the same code as the timed calls, so that the stopwatch is warm too. */
static void warm_up_for_timing(void) {
    const uintptr_t heap_end = memory_heap_end();
    worker.calls.stop_after = 0;
    time_calls(&worker.warm_up, UINT32_MAX, &(struct usage){0});
    memory_fault_in_kept_heap(heap_end);
    start_time_limit();
}

static double time_slice(void) {
    struct usage *usage = &worker.exchange->reply.usage;
    const double started = clock_seconds();
    const double seconds = time_calls(&worker.measured, worker.calls.slice, usage);
    usage->gross_seconds += clock_seconds() - started;
    return worker.exchange->slices[worker.slices++] = seconds;
}

/* A program that has run for a while has taken the page faults of its code and its inputs. */
static void time_slices(void) {
    const struct calls *calls = &worker.calls;
    const uint32_t count = (worker.measured.calls - 1) / calls->slice + 1;
    memory_fault_in(worker.exchange, calls->first, calls->end, count);
    load(calls->measured, least_of(calls->batch, calls->end - calls->measured));
    if (!shim_run(warm_up_for_timing, time_slice, count, &worker.exchange->reply.usage.seconds))
        last_words_give_up("Google Benchmark", "it reported nothing");
}

static void weigh(void) {
    struct host_reply *reply = &worker.exchange->reply;
    warm_up();
    while (ready_batch(&worker.measured, UINT32_MAX, &reply->usage)) {
        const bool sees_all = start_meter();
        run_batch();
        const struct heap_use use =
            sees_all ? heap_meter_stop() : (struct heap_use){.peak_bytes = -1};
        reply->peak_bytes =
            !sees_all || use.peak_bytes > reply->peak_bytes ? use.peak_bytes : reply->peak_bytes;
        reply->allocations += use.allocations;
        reply->usage.calls += worker.loaded;
        collect_answers(&worker.measured);
    }
    reply->cut_short |= is_out_of_time();
}

static void read_events(void) {
    struct events events;
    events_open(&events);
    warm_up();
    while (ready_batch(&worker.measured, UINT32_MAX, &worker.exchange->reply.usage)) {
        events_count(run_batch);
        collect_answers(&worker.measured);
    }
    events_close(&events, worker.exchange->events);
}

/* Under cachegrind a fork inherits its parent's counts, and writes them to a file as it exits. So
 * the counts of the calls are the difference between a fork before them and one after them. */
static void count_batch(void) {
    warm_up();
    if (!ready_batch(&worker.measured, UINT32_MAX, &worker.exchange->reply.usage))
        return;
    const pid_t idle = fork();
    if (idle == 0)
        _exit(EXIT_SUCCESS);
    run_batch();
    const pid_t busy = fork();
    if (busy == 0)
        _exit(EXIT_SUCCESS);
    if (idle < 0 || busy < 0 || waitpid(idle, NULL, 0) != idle || waitpid(busy, NULL, 0) != busy)
        last_words_give_up("cannot start a process", strerror(errno));
    worker.exchange->reply.idle = idle;
    worker.exchange->reply.busy = busy;
    collect_answers(&worker.measured);
}

static void do_nothing(void) {}

static double time_nothing(void) {
    return stopwatch_time(do_nothing, &(struct usage){0});
}

void worker_rehearse(void) {
    stopwatch_calibrate();
    shim_run(do_nothing, time_nothing, 1, &(double){0});
}

static struct cycle cycle_of(uint32_t first, uint32_t end, uint32_t calls) {
    return (struct cycle){.first = first, .end = end, .calls = calls ? calls : end - first};
}

void worker_serve(const struct snakebench_adapter *adapter, struct exchange *exchange) {
    static void (*const measure[])(void) = {[OPERATION_TIME] = time_slices,
                                            [OPERATION_WEIGH] = weigh,
                                            [OPERATION_COUNT] = count_batch,
                                            [OPERATION_EVENTS] = read_events};
    static void *volatile offset;
    struct calls *calls = &worker.calls;
    worker.adapter = adapter;
    worker.exchange = exchange;
    *calls = exchange->request.calls;
    start_time_limit();
    calls->batch = calls->batch ? calls->batch : 1;
    calls->slice = calls->slice ? calls->slice : UINT32_MAX;

    const bool shares_inputs = calls->first == calls->measured && calls->warm_calls > 0;
    worker.warm_up =
        cycle_of(calls->first, shares_inputs ? calls->end : calls->measured, calls->warm_calls);
    worker.measured = cycle_of(calls->measured, calls->end, calls->measured_calls);
    worker.unanswered = calls->first;

    offset = exchange->request.heap_offset ? malloc(exchange->request.heap_offset) : offset;
    (worker.measured.calls ? measure[exchange->request.operation] : warm_up)();

    if (*exchange->complaint)
        return;
    if (adapter->tear_down)
        adapter->tear_down();
    move_on_to(worker.unanswered);
}

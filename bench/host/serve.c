#include "bench/host/serve.h"

#include <dlfcn.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench/adapters/last_words.h"
#include "bench/adapters/module.h"
#include "bench/host/heap_meter.h"
#include "bench/host/memory.h"
#include "bench/host/shim.h"

/* A process is one host. Static, because a function on another stack takes no arguments. */
static struct {
    int socket, messages;
    struct exchange *exchange;
    struct host_request request;
    __typeof__(snakebench_select) *select;
    __typeof__(snakebench_load) *load;
    __typeof__(snakebench_run) *run;

    __typeof__(snakebench_prepare) *prepare; /* these three may be NULL */
    __typeof__(snakebench_address) *address;
    __typeof__(snakebench_check) *check;
    void *inputs[BATCH_MOST_INPUTS];
    int32_t input_sizes[BATCH_MOST_INPUTS];
    uint32_t next, loaded; /* the inputs hold this many inputs, from this one on */
    uint32_t unchecked;    /* of them have been run, and the next is behind them */
} host;

static _Noreturn void give_up(const char *what, const char *cause) {
    dprintf(host.messages, "%s: %s", what, cause);
    _exit(EXIT_FAILURE);
}

/* A contender may overwrite its input, and must find it in the same caches whoever ran before. So
 * every call gets a copy that has just been written. */
static void load_inputs(uint32_t count) {
    const struct exchange *exchange = host.exchange;
    const char *inputs = (const char *)exchange + EXCHANGE_BYTES;
    for (uint32_t slot = 0; slot < count; slot++) {
        const int32_t size = exchange->sizes[host.next + slot];
        host.inputs[slot] = host.load(host.input_sizes[slot] == size ? host.inputs[slot] : NULL,
                                      inputs + exchange->starts[host.next + slot], size);
        host.input_sizes[slot] = size;
        host.exchange->answers[host.next + slot] = 0; /* so that no timed store takes a fault */
    }
    host.loaded = count;
    last_words_forget();
}

static double prepare_loaded(void) {
    return host.prepare ? host.prepare(host.inputs, host.loaded) : 0;
}

static void run_loaded(void) {
    volatile struct exchange *exchange = host.exchange;
    const uint32_t first = host.next, count = host.loaded;
    for (uint32_t slot = 0; slot < count; slot++) {
        exchange->answers[first + slot] = host.run(host.inputs[slot]);
        exchange->reply.answered = first + slot + 1;
    }
    host.next += count;
    host.unchecked = count;
}

static void check_last_run(void) {
    struct exchange *exchange = host.exchange;
    for (uint32_t slot = 0; host.check && slot < host.unchecked; slot++) {
        const uint32_t index = host.next - host.unchecked + slot;
        exchange->reply.answered = index; /* so that a crash in here has its place too */
        exchange->answers[index] =
            host.check(host.inputs[slot], exchange->complaint, sizeof exchange->complaint);
        exchange->reply.answered = index + 1;
    }
    host.unchecked = 0;
}

static uint32_t batch_within(uint32_t left) {
    return left < host.request.batch ? left : host.request.batch;
}

static void run_unmeasured(uint32_t count) {
    load_inputs(count);
    prepare_loaded();
    run_loaded();
    check_last_run();
}

/* The parent sees only the last answers, so they must be the same as those before. */
static void rehearse(void) {
    struct exchange *exchange = host.exchange;
    const uint32_t first = host.request.first, end = host.request.measured;
    int32_t earlier[BATCH_MOST_INPUTS], *answers = exchange->answers + first;
    memcpy(earlier, answers, (end - first) * sizeof *answers);
    for (host.next = first; host.next < end;)
        run_unmeasured(batch_within(end - host.next));
    for (uint32_t slot = 0; slot < end - first && !*exchange->complaint; slot++)
        if (answers[slot] != earlier[slot]) {
            snprintf(exchange->complaint, sizeof exchange->complaint, "answered %d and then %d",
                     earlier[slot], answers[slot]);
            answers[slot] = INT32_MIN;
        }
}

static void warm_up(void) {
    while (host.next < host.request.measured)
        run_unmeasured(1);
    for (; host.request.rehearsals > 0; host.request.rehearsals--)
        if (!*host.exchange->complaint)
            rehearse();
}

/* New inputs are made before the warm-up, as they move the contender's own memory. */
static void ready_batch(void) {
    check_last_run();
    const uint32_t start = host.next > host.request.measured ? host.next : host.request.measured;
    const uint32_t count = batch_within(host.request.end - start);
    if (!host.inputs[count - 1])
        load_inputs(count);
    warm_up();
    load_inputs(count);
    host.exchange->reply.prepare_seconds += prepare_loaded();
}

static uint32_t batch_count(void) {
    return (host.request.end - host.request.measured + host.request.batch - 1) / host.request.batch;
}

/* A page fault between two batches slows the second, and only a process's first slice has any. So
 * a contender with a process to itself would meet far more of them than the others. */
static void time_batches(struct host_reply *reply) {
    memory_fault_inputs(host.exchange, host.request.measured, host.request.end);
    double seconds = 0;
    if (!shim_time(ready_batch, run_loaded, batch_count(), &seconds))
        give_up("Google Benchmark", "it reported nothing");
    reply->seconds = seconds;
}

static void weigh_batches(struct host_reply *reply) {
    for (uint32_t batch = 0; batch < batch_count(); batch++) {
        ready_batch();
        heap_meter_start(0);
        run_loaded();
        const int64_t peak = heap_meter_stop().peak_bytes;
        reply->peak_bytes = peak > reply->peak_bytes ? peak : reply->peak_bytes;
    }
}

static void read_events(struct host_reply *reply) {
    (void)reply;
    struct events events;
    events_open(&events);
    for (uint32_t batch = 0; batch < batch_count(); batch++) {
        ready_batch();
        events_count(run_loaded);
    }
    events_close(&events, host.exchange->events);
}

/* Under cachegrind a fork inherits its parent's counts and writes its own file. So the counts of
 * the calls alone are the difference between two forks, of which one exits at once. */
static void count_batch(struct host_reply *reply) {
    ready_batch();
    const pid_t idle = fork();
    if (idle == 0)
        _exit(EXIT_SUCCESS);
    const pid_t busy = fork();
    if (busy == 0) {
        run_loaded();
        _exit(EXIT_SUCCESS);
    }
    int status = -1;
    if (idle < 0 || busy < 0 || waitpid(idle, NULL, 0) != idle ||
        waitpid(busy, &status, 0) != busy || status != 0)
        give_up("counting", "a fork failed");
    reply->idle = idle;
    reply->busy = busy;
}

static void serve_requests(void) {
    static void (*const measure[])(struct host_reply *) = {[OPERATION_TIME] = time_batches,
                                                           [OPERATION_WEIGH] = weigh_batches,
                                                           [OPERATION_COUNT] = count_batch,
                                                           [OPERATION_EVENTS] = read_events};
    struct host_reply *reply = &host.exchange->reply;
    for (char bell = 0; write(host.socket, &bell, 1) == 1 && read(host.socket, &bell, 1) == 1;) {
        host.request = host.exchange->request;
        host.next = host.request.first;
        reply->unknown = !host.select(host.request.problem, host.request.name);
        if (reply->unknown)
            continue;
        reply->address = host.address ? host.address() : (uintptr_t)host.run;
        if (host.request.measured < host.request.end)
            measure[host.request.operation](reply);
        else
            warm_up();
        check_last_run();
    }
}

static void *find(void *module, const char *name) {
    void *function = module ? dlsym(module, name) : NULL;
    if (!function)
        give_up("cannot load the module", dlerror());
    return function;
}

/* Ends with _exit, so that no exit handler or destructor of a solution runs. */
void host_serve(char *const words[3]) {
    prctl(PR_SET_NAME, "snakebench-host");
    host.socket = (int)strtol(words[1], NULL, 10);
    host.messages = dup(STDERR_FILENO);
    if (!(host.exchange = memory_map_exchange((int)strtol(words[2], NULL, 10))))
        give_up("cannot map the inputs", strerror(errno));

    if (host.exchange->setup.silent)
        last_words_keep(host.messages, NULL);

    void *module = dlopen(words[0], RTLD_NOW);
    *(void **)&host.select = find(module, "snakebench_select");
    *(void **)&host.load = find(module, "snakebench_load");
    *(void **)&host.run = find(module, "snakebench_run");
    *(void **)&host.prepare = dlsym(module, "snakebench_prepare");
    *(void **)&host.address = dlsym(module, "snakebench_address");
    *(void **)&host.check = dlsym(module, "snakebench_check");
    if (!memory_enter(host.exchange->setup, words[0], serve_requests))
        give_up("no room for the stack", strerror(errno));
    _exit(EXIT_SUCCESS);
}

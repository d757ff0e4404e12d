#include "bench/harness/contender/host.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#include "bench/harness/support/clock.h"
#include "bench/harness/support/interrupt.h"
#include "bench/harness/support/names.h"
#include "bench/harness/support/path.h"
#include "bench/harness/support/scratch.h"

/* The time that a host gets to start, on top of the question's own limit. */
static const double start_seconds = 2, runtime_start_seconds = 30;

/* Symbols are slow to look up, so bench/harness/check/sanitizer_report.c does that for the one
 * report that it shows. */
#define SANITIZER_SETTING                                                                          \
    "ASAN_OPTIONS=detect_leaks=0:symbolize=0:color=never:print_legend=0:handle_sigill=1:"          \
    "quarantine_size_mb=32:detect_stack_use_after_return=1:max_uar_stack_size_log=16:"             \
    "detect_odr_violation=0:verify_asan_link_order=0:stack_trace_format='frame %n %o %m'"

/* Upper bounds on a host's time outside its timer: to compile, wake up and load the inputs. */
static const double untimed_seconds = 0.02, untimed_per_input = 1e-4, untimed_per_byte = 25e-9;
static const double least_timed_share = 0.01, least_call_seconds = 1e-9;
enum { MOST_DOUBTS = 2 };

static const double start_charge = 5e-3;
static double charged;

double host_clock(void) {
    return charged;
}

/* Returns the host's environment setting. The heap meter must precede any preloaded allocator. */
static const char *setting_of(const struct host *host, const char *meter) {
    const char *preloaded = getenv("LD_PRELOAD");
    if (host->metered)
        return text_format("LD_PRELOAD=%s %s", meter, preloaded ? preloaded : "");
    return host->program->sanitized ? SANITIZER_SETTING : NULL;
}

static bool start(struct host *host, struct error *error) {
    const char *scratch = folder_scratch(error);
    const char *meter = host->metered ? path_of_library(HEAP_METER_FILE, error) : "";
    int ends[2];
    if (!scratch || !meter)
        return false;
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return failure(error, ERROR_FAILED, "cannot start a process: %s", strerror(errno));

    const struct program *program = host->program;
    charged += start_charge;
    host->doubts = 0;
    host->capacity = host->buffer->capacity;
    host->buffer->exchange->setup = (struct host_setup){program->from_user, program->sanitized};
    struct names words = {0};
    for (const char *const *word = host->launcher; word && *word; word++)
        PUSH(words, *word);
    for (const char *const *word = program->runtime; word && *word; word++)
        PUSH(words, *word);
    PUSH(words, host->file ? host->file : program->file);
    PUSH(words, text_format("%d", ends[1]));
    PUSH(words, text_format("%d", host->buffer->descriptor));
    PUSH(words, NULL);
    const struct child child = {.arguments = words.items,
                                .folder = program->runtime ? scratch : NULL,
                                .tree = program->tree,
                                .settings = {setting_of(host, meter)},
                                .stack_bytes =
                                    program->from_user && !program->runtime ? HOST_STACK_BYTES : 0,
                                .on_all_cores = !program->runtime,
                                .inherited = {ends[1], host->buffer->descriptor}};
    host->running = child_start(&child, &host->process, error);
    host->socket = ends[0];
    close(ends[1]);
    if (!host->running)
        close(ends[0]);
    return host->running;
}

static bool hear_back(struct host *host, const struct child_limits *limits) {
    char bell = 0;
    if (!child_await(&host->process, host->socket, limits))
        return false;
    if (read(host->socket, &bell, 1) == 1)
        return true;
    return child_await(&host->process, -1, limits); /* the socket closes before the process ends */
}

static bool ring(struct host *host, const struct child_limits *limits) {
    child_watch(&host->process);
    send(host->socket, "", 1, MSG_NOSIGNAL); /* if it has ended, the wait tells how */
    return hear_back(host, limits);
}

static struct child_result end(struct host *host) {
    host->running = false;
    close(host->socket);
    return child_end(&host->process);
}

void host_stop(struct host *host) {
    if (host->running)
        end(host);
}

static void put_request(struct exchange *exchange, const struct contender *contender,
                        struct question question) {
    struct host_request *request = &exchange->request;
    *request = (struct host_request){.operation = question.operation,
                                     .calls = question.calls,
                                     .heap_offset = question.heap_offset,
                                     .unchecked = question.unchecked,
                                     .skips_own_checks = question.skips_own_checks,
                                     .core = question.pinned ? sched_getcpu() : -1};
    snprintf(request->problem, sizeof request->problem, "%s", contender->problem->name);
    snprintf(request->name, sizeof request->name, "%s", contender->name);
    exchange->reply =
        (struct host_reply){.answered = question.calls.first, .collected = question.calls.first};
    if (exchange->complaint[0])
        memset(exchange->complaint, 0, sizeof exchange->complaint);
}

/* Finds the first input that was answered wrongly, or else the first that was not answered. */
static void check_answers(const struct shared_buffer *buffer, const struct contender *contender,
                          struct calls calls, struct outcome *outcome) {
    for (outcome->input = calls.first;
         outcome->input < calls.end && outcome->input < outcome->reply.answered; outcome->input++) {
        const struct input *input = &buffer->inputs[outcome->input];
        const int32_t answer = buffer->exchange->answers[outcome->input];
        if (buffer->exchange->request.unchecked ||
            (!contender->program->runtime && outcome->input >= outcome->reply.collected) ||
            answer == (contender->role == ROLE_YARDSTICK ? input->yardstick_answer : input->answer))
            continue;
        outcome->fault = FAULT_WRONG;
        outcome->what = answer == ANSWER_NO_MEMORY && !contender->program->from_user
                            ? "ran out of memory"
                            : text_format("answered %d", answer);
        if (buffer->exchange->complaint[0] && !contender->program->runtime)
            outcome->what =
                text_format("%.*s", EXCHANGE_COMPLAINT_SIZE, buffer->exchange->complaint);
        return;
    }
}

static void hear_complaint(const struct exchange *exchange, struct outcome *outcome) {
    const char *text = text_format("%.*s", EXCHANGE_COMPLAINT_SIZE, exchange->complaint);
    const size_t line = strcspn(text, "\n");
    outcome->fault = text_starts_with(text, COMPLAINT_OF_LACK) ? FAULT_UNFIT : FAULT_ENDED;
    outcome->what = text_format("%.*s", (int)line, text);
    outcome->said = text + line + (text[line] != '\0');
}

/* Checks a reported time, since a solution could tamper with the timer. The time cannot exceed what
 * the question took, and in a runtime it cannot be zero. Without a warm-up it must also be a fair
 * share of the CPU time used. Garbage collection or a JIT may break that MOST_DOUBTS times. */
static bool is_credible(struct host *host, struct calls calls, double elapsed, double charge) {
    const double reported = host->buffer->exchange->reply.usage.seconds;
    const bool in_runtime = host->program->runtime != NULL;
    double least = in_runtime ? least_call_seconds * (calls.end - calls.measured) : 0;
    if (in_runtime && calls.first == calls.measured) {
        charge -= untimed_seconds;
        for (uint32_t index = calls.first; index < calls.end; index++)
            charge -=
                untimed_per_input + untimed_per_byte * (double)host->buffer->inputs[index].length;
        least = fmax(least, least_timed_share * charge);
    }
    host->doubts = least > 0 && reported < least ? host->doubts + 1 : 0;
    return reported <= elapsed && (reported > 0 || !in_runtime) && host->doubts <= MOST_DOUBTS;
}

/* Waits for the host's first byte, and then asks a question without inputs. The user's constructors
 * run after that byte, so this second exchange shows whether they failed. */
static bool await_start(struct host *host, struct child_limits limits, bool *ready) {
    if (limits.seconds > 0)
        limits.seconds += host->program->runtime ? runtime_start_seconds : start_seconds;
    *ready = hear_back(host, &limits);
    return *ready && ring(host, &limits);
}

static struct child_limits limits_of(const struct shared_buffer *buffer, struct question question) {
    const struct host_reply *reply = &buffer->exchange->reply;
    struct child_limits limits = {question.seconds, question.bytes, .worker = &reply->worker};
    if (!question.for_each_call)
        return limits;
    for (uint32_t index = question.calls.first; index < question.calls.end; index++) {
        const uint64_t bytes = question.bytes + buffer->inputs[index].memory;
        limits.seconds = fmax(limits.seconds, buffer->inputs[index].seconds);
        limits.bytes = question.bytes && bytes > limits.bytes ? bytes : limits.bytes;
    }
    limits.heartbeats[0] = &reply->answered;
    limits.heartbeats[1] = &reply->batches;
    return limits;
}

/* Ends a host that has not answered all that it was asked, and finds out why it has not. */
static bool explain_end(struct host *host, const struct contender *contender, struct calls calls,
                        bool was_ready, struct outcome *outcome, struct error *error) {
    static const enum fault faults[] = {
        [LIMIT_NONE] = FAULT_ENDED, [LIMIT_TIME] = FAULT_SLOW, [LIMIT_MEMORY] = FAULT_HUNGRY};
    const struct child_result result = end(host);
    const char *const *command = host->launcher ? host->launcher : host->program->runtime;
    if (!interrupt_check(error))
        return false;
    if (outcome->reply.unknown)
        return failure(error, ERROR_FAILED, "this build has no variant '%s'", contender->name);
    if (!was_ready && (result.errors[0] || (host->program->runtime && !result.exceeded)))
        return child_blame(command ? command[0] : contender->name, &result, error);
    if (!outcome->fault) {
        outcome->fault = faults[result.exceeded];
        outcome->what = *outcome->reply.function
                            ? text_format("%s in its `%.*s`", result.ending, FUNCTION_NAME_SIZE,
                                          outcome->reply.function)
                            : result.ending;
        outcome->said = result.errors;
        outcome->input -= outcome->input == calls.end && calls.end > calls.first;
    }
    return true;
}

bool host_ask(struct host *host, const struct contender *contender, struct question question,
              struct outcome *outcome, struct error *error) {
    struct exchange *exchange = host->buffer->exchange;
    question.calls.batch = contender->problem->unbatched ? 1 : question.calls.batch;
    const struct calls calls = question.calls;
    const struct child_limits limits = limits_of(host->buffer, question);
    if (host->capacity != host->buffer->capacity)
        host_stop(host);

    bool ready = true, replied = true;
    put_request(exchange, contender,
                (struct question){.calls = {calls.first, calls.first, calls.first}});
    if (!host->running) {
        if (!start(host, error))
            return false;
        replied = await_start(host, limits, &ready);
    }
    const double asked = clock_seconds(), charged_before = host->process.charged;
    if (replied && !exchange->complaint[0]) {
        put_request(exchange, contender, question);
        replied = ring(host, &limits);
    }
    const double elapsed = clock_seconds() - asked, charge = host->process.charged - charged_before;
    charged += charge;

    *outcome = (struct outcome){
        .reply = exchange->reply, .was_paused = host->process.was_paused, .said = ""};
    check_answers(host->buffer, contender, calls, outcome);
    const bool is_whole = outcome->input == calls.end || outcome->reply.cut_short;
    if (replied && !outcome->fault && exchange->complaint[0])
        hear_complaint(exchange, outcome);
    if (replied && !outcome->fault && is_whole && question.operation == OPERATION_TIME &&
        calls.measured < calls.end && host->program->from_user &&
        !is_credible(host, calls, elapsed, charge)) {
        outcome->fault = FAULT_UNFIT;
        outcome->input = calls.first;
        outcome->what = text_format("upsets the clock: it reported %.3g s for what took %.3g s",
                                    outcome->reply.usage.seconds, elapsed);
    }
    if (!replied || outcome->reply.unknown ||
        (outcome->fault ? !host->program->runtime : !is_whole))
        return explain_end(host, contender, calls, ready, outcome, error);
    if (outcome->reply.parallel || outcome->reply.is_spent)
        host_stop(host);
    return true;
}

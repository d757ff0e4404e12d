#include "bench/contender/host.h"

#include <errno.h>
#include <math.h>
#include <sys/socket.h>
#include <unistd.h>

#include "bench/support/clock.h"
#include "bench/support/interrupt.h"
#include "bench/support/names.h"
#include "bench/support/path.h"
#include "bench/support/scratch.h"

enum { USER_STACK = 256 << 20, USER_STACK_PER_BYTE = 64 };

/* Beyond a question's own limit: to start, and to touch the heap. */
static const double start_seconds = 2, runtime_start_seconds = 30, start_seconds_per_byte = 1e-8;

/* More than a host spends outside its timer: to compile, to wake up, and to load the inputs. */
static const double untimed_seconds = 0.02, untimed_per_input = 1e-4, untimed_per_byte = 25e-9;
static const double least_timed_share = 0.01, least_call_seconds = 1e-9;
enum { MOST_DOUBTS = 2 };

static const double start_charge = 5e-3;
static double charged;

double host_clock(void) {
    return charged;
}

static bool start(struct host *host, struct error *error) {
    const char *program = path_of_program(error), *scratch = folder_scratch(error);
    int ends[2];
    if (!program || !scratch)
        return false;
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return failure(error, ERROR_FAILED, "cannot start a process: %s", strerror(errno));

    const struct module *module = host->module;
    charged += start_charge;
    host->doubts = 0;
    host->capacity = host->buffer->capacity;
    host->buffer->exchange->setup = (struct host_setup){
        .stack_bytes = module->from_user ? USER_STACK + USER_STACK_PER_BYTE * host->input_bytes : 0,
        .heap_bytes = host->heap_bytes,
        .heap_offset = host->heap_offset,
        .silent = module->from_user};
    struct names words = {0};
    for (const char *const *word = host->launcher; word && *word; word++)
        PUSH(words, *word);
    const char *const own[] = {program, HOST_COMMAND, NULL};
    for (const char *const *word = module->host ? module->host : own; *word; word++)
        PUSH(words, *word);
    PUSH(words, host->file ? host->file : module->file);
    PUSH(words, text_format("%d", ends[1]));
    PUSH(words, text_format("%d", host->buffer->descriptor));
    PUSH(words, NULL);
    const struct child child = {.arguments = words.items,
                                .folder = scratch,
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
                                     .first = question.first,
                                     .measured = question.measured,
                                     .end = question.end,
                                     .batch = question.batch,
                                     .rehearsals = question.rehearsals};
    snprintf(request->problem, sizeof request->problem, "%s", contender->problem->name);
    snprintf(request->name, sizeof request->name, "%s", contender->name);
    exchange->reply = (struct host_reply){.answered = question.first};
    if (exchange->complaint[0])
        memset(exchange->complaint, 0, sizeof exchange->complaint);
}

/* Finds the first input that was answered wrongly, or else the first that was not answered. */
static void check_answers(const struct shared_buffer *buffer, const struct contender *contender,
                          struct question question, struct outcome *outcome) {
    for (outcome->input = question.first;
         outcome->input < question.end && outcome->input < outcome->reply.answered;
         outcome->input++) {
        const struct input *input = &buffer->inputs[outcome->input];
        const int32_t answer = buffer->exchange->answers[outcome->input];
        if (answer == (contender->role == ROLE_YARDSTICK ? input->yardstick_answer : input->answer))
            continue;
        outcome->fault = FAULT_WRONG;
        outcome->what = answer == ANSWER_NO_MEMORY && !contender->module->from_user
                            ? "ran out of memory"
                            : text_format("answered %d", answer);
        if (buffer->exchange->complaint[0] && !contender->module->in_runtime)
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

/* A solution shares a process with its timer. No time can be longer than the question took, and no
 * call in a runtime takes none. Without a warm-up, the calls are also much of what was charged,
 * though a collection or a compiler may make it seem otherwise once or twice. */
static bool is_credible(struct host *host, const struct contender *contender,
                        struct question question, double elapsed, double charge) {
    const double reported = host->buffer->exchange->reply.seconds;
    const bool in_runtime = host->module->in_runtime;
    double least = in_runtime ? least_call_seconds * (question.end - question.measured) : 0;
    if (roles[contender->role].solution && question.first == question.measured) {
        charge -= untimed_seconds;
        for (uint32_t index = question.first; index < question.end; index++)
            charge -=
                untimed_per_input + untimed_per_byte * (double)host->buffer->inputs[index].length;
        least = fmax(least, least_timed_share * charge);
    }
    host->doubts = least > 0 && reported < least ? host->doubts + 1 : 0;
    return reported <= elapsed && (reported > 0 || !in_runtime) && host->doubts <= MOST_DOUBTS;
}

/* An adapter runs the solution's start-up code for its first question, so that one has no inputs.
 */
static bool await_start(struct host *host, struct child_limits limits, bool *ready) {
    if (limits.seconds > 0)
        limits.seconds += (host->module->in_runtime ? runtime_start_seconds : start_seconds) +
                          start_seconds_per_byte * (double)host->heap_bytes;
    *ready = hear_back(host, &limits);
    return *ready && (!host->module->host || ring(host, &limits));
}

bool host_ask(struct host *host, const struct contender *contender, struct question question,
              struct outcome *outcome, struct error *error) {
    struct exchange *exchange = host->buffer->exchange;
    question.batch = contender->problem->unbatched ? 1 : question.batch;
    for (uint32_t index = question.first; question.for_each_call && index < question.end; index++)
        question.seconds = fmax(question.seconds, host->buffer->inputs[index].seconds);
    const struct child_limits limits = {
        .seconds = question.seconds,
        .bytes = question.bytes,
        .heartbeat = question.for_each_call ? &exchange->reply.answered : NULL};
    if (host->capacity != host->buffer->capacity)
        host_stop(host);
    bool ready = true, replied = true;
    const uint32_t first = question.first;
    put_request(exchange, contender,
                (struct question){.first = first, .measured = first, .end = first});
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
    check_answers(host->buffer, contender, question, outcome);
    if (replied && !outcome->fault && exchange->complaint[0])
        hear_complaint(exchange, outcome);
    if (replied && !outcome->fault && outcome->input == question.end &&
        question.operation == OPERATION_TIME && question.measured < question.end &&
        host->module->from_user && !is_credible(host, contender, question, elapsed, charge)) {
        outcome->fault = FAULT_UNFIT;
        outcome->input = first;
        outcome->what = text_format("upsets the clock: it reported %.3g s for what took %.3g s",
                                    outcome->reply.seconds, elapsed);
    }
    if (replied &&
        (outcome->fault ? contender->module->in_runtime : outcome->input == question.end))
        return true;
    const struct child_result result = end(host);
    if (!interrupt_check(error))
        return false;
    if (outcome->reply.unknown)
        return failure(error, ERROR_FAILED, "this build has no variant '%s'", contender->name);
    const char *const *runtime = host->module->in_runtime ? host->module->host : NULL;
    if (!ready && (result.errors[0] || (runtime && !result.exceeded)))
        return child_blame(host->launcher ? host->launcher[0]
                           : runtime      ? runtime[0]
                                          : contender->name,
                           &result, error);
    if (!outcome->fault) {
        static const enum fault faults[] = {
            [LIMIT_NONE] = FAULT_ENDED, [LIMIT_TIME] = FAULT_SLOW, [LIMIT_MEMORY] = FAULT_HUNGRY};
        outcome->fault = faults[result.exceeded];
        outcome->what = result.ending;
        outcome->said = result.errors;
        outcome->input -= outcome->input == question.end && question.end > question.first;
    }
    return true;
}

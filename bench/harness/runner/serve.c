/* The main loop of a host: it starts, waits for requests, and forks a worker for each. */
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/single_threaded.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench/harness/runner/last_words.h"
#include "bench/harness/runner/memory.h"
#include "bench/harness/runner/worker.h"

enum { USUAL_STACK_BYTES = 8 << 20 };

static struct exchange *exchange;
static int bell_socket;
static cpu_set_t all_cores;

/* Signs of work that the process has done. may_fork compares them to detect busy constructors. */
struct traces {
    int64_t page_faults;
    int free_descriptor; /* the lowest */
};

static struct traces before_constructors;

static struct traces find_traces(void) {
    struct rusage usage = {0};
    getrusage(RUSAGE_SELF, &usage);
    const struct traces traces = {usage.ru_minflt, fcntl(bell_socket, F_DUPFD, 0)};
    close(traces.free_descriptor);
    return traces;
}

static bool ring(void) {
    return send(bell_socket, "", 1, MSG_NOSIGNAL) == 1;
}

/* The main thread may have a huge stack, and other threads would take their size from it. */
static void give_threads_usual_stacks(void) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, USUAL_STACK_BYTES);
    pthread_setattr_default_np(&attributes);
}

/* This runs before the constructors of the user's code, so whatever fails after it is that code. */
__attribute__((constructor)) static void start(int count, char **words) {
    if (count < 3)
        last_words_give_up("this program is one of snakebench's", "it does not run by itself");
    prctl(PR_SET_NAME, "snakebench-host");
    bell_socket = (int)strtol(words[count - 2], NULL, 10);
    if (!(exchange = memory_map_exchange((int)strtol(words[count - 1], NULL, 10))))
        last_words_give_up("cannot map the inputs", strerror(errno));
    if (exchange->setup.silent)
        last_words_keep(exchange->setup.sanitized);
    sched_getaffinity(0, sizeof all_cores, &all_cores);
    give_threads_usual_stacks();
    before_constructors = find_traces();
    ring();
}

static void move_to(int32_t core) {
    cpu_set_t one;
    CPU_ZERO(&one);
    if (core >= 0)
        CPU_SET((size_t)core, &one);
    sched_setaffinity(0, sizeof one, core >= 0 ? &one : &all_cores);
}

static bool has_started_processes(void) {
    struct rusage ended = {0};
    getrusage(RUSAGE_CHILDREN, &ended);
    return ended.ru_minflt > 0 ||
           waitid(P_ALL, 0, &(siginfo_t){0}, WEXITED | WNOHANG | WNOWAIT) == 0;
}

static void work(const struct snakebench_adapter *adapter) {
    worker_serve(adapter, exchange);
    exchange->reply.parallel =
        !__libc_single_threaded ||
        (exchange->request.operation != OPERATION_COUNT && has_started_processes());
    exchange->reply.finished = true;
}

/* snakebench sees only how the host ends, so the host ends in the same way as its worker did. */
static _Noreturn void end_alike(const siginfo_t *ending) {
    if (ending->si_code != CLD_EXITED && ending->si_status != 0) {
        signal(ending->si_status, SIG_DFL);
        raise(ending->si_status);
    }
    _exit(ending->si_status);
}

/* A worker is reaped only at the next request, so that snakebench can still read its CPU time. */
static void work_in_a_fork(const struct snakebench_adapter *adapter) {
    static pid_t worker;
    if (worker > 0)
        waitpid(worker, NULL, 0);
    if ((worker = fork()) < 0)
        last_words_give_up("cannot start a process", strerror(errno));
    if (worker == 0) {
        exchange->reply.worker = getpid();
        last_words_follow_fork();
        work(adapter);
        _exit(EXIT_SUCCESS);
    }
    siginfo_t ending = {0};
    while (waitid(P_PID, (id_t)worker, &ending, WEXITED | WNOWAIT) != 0 && errno == EINTR) {
    }
    if (!exchange->reply.finished)
        end_alike(&ending);
}

/* A fork is as good as a fresh start, unless constructors have done real work. Then it would lose
 * their threads (OpenBLAS starts some), share their file offsets, and fault on each of their pages
 * that it writes. Page faults do not matter under AddressSanitizer, where nothing is timed. */
static bool may_fork(void) {
    enum { FEW_PAGE_FAULTS = 64 };
    const struct traces now = find_traces();
    return __libc_single_threaded && now.free_descriptor == before_constructors.free_descriptor &&
           (exchange->setup.sanitized ||
            now.page_faults - before_constructors.page_faults <= FEW_PAGE_FAULTS);
}

/* This ends with _exit, so that no exit handler or destructor of a solution runs. */
int snakebench_serve(const struct snakebench_adapter *adapter) {
    const bool forks = may_fork();
    const struct host_request *request = &exchange->request;
    worker_rehearse();
    for (char bell = 0; recv(bell_socket, &bell, 1, 0) == 1; ring()) {
        exchange->reply.address = adapter->select(request->problem, request->name);
        exchange->reply.unknown = exchange->reply.address == 0;
        if (exchange->setup.sanitized && !memory_is_sanitized())
            strcpy(exchange->complaint, COMPLAINT_OF_LACK "the allocator of AddressSanitizer");
        if (exchange->reply.unknown || request->calls.first == request->calls.end)
            continue;
        move_to(request->core);
        exchange->reply.is_spent = !forks;
        (forks ? work_in_a_fork : work)(adapter);
    }
    _exit(EXIT_SUCCESS);
}

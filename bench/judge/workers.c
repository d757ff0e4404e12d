#include "bench/judge/workers.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench/harness/support/child.h"
#include "bench/harness/support/interrupt.h"

enum { TICK_MILLISECONDS = 10 };

struct worker {
    pid_t id; /* 0 unless it runs */
    FILE *stream;
    struct file_text result; /* without data until it has ended */
};

static bool start(const struct work *work, size_t index, struct worker *worker,
                  struct error *error) {
    const pid_t parent = getpid();
    worker->stream = fdopen(memfd_create("result", MFD_CLOEXEC), "w+");
    fflush(NULL);
    const pid_t id = worker->stream ? fork() : -1;
    if (id < 0)
        return failure(error, ERROR_FAILED, "cannot start a process: %s", strerror(errno));
    if (id == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        if (getppid() == parent)
            work->perform(index, work->context, worker->stream);
        _exit(fflush(worker->stream) == 0 ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    worker->id = id;
    return true;
}

/* Takes the result, if the worker has ended. */
static bool reap(struct worker *worker, struct error *error) {
    int status = 0;
    if (!worker->id || waitpid(worker->id, &status, WNOHANG) == 0)
        return true;
    worker->id = 0;
    rewind(worker->stream);
    const bool ok = file_read_stream(worker->stream, &worker->result) && status == 0;
    fclose(worker->stream);
    return ok || failure(error, ERROR_FAILED, "a worker %s", child_ending(status));
}

bool workers_run(struct work work, struct error *error) {
    const size_t cores = child_cores(), most = work.most_at_once ? work.most_at_once : cores;
    struct worker *workers = arena_allocate(work.count, sizeof *workers);
    size_t started = 0, collected = 0;
    bool ok = true;
    while (ok && collected < work.count) {
        size_t running = 0;
        for (size_t index = collected; ok && index < started; index++) {
            ok = reap(&workers[index], error);
            running += workers[index].id != 0;
        }
        ok = interrupt_check(error) && ok;
        if (ok && started < work.count && running < cores && running < most) {
            ok = start(&work, started, &workers[started], error);
            started++;
        } else if (ok && workers[collected].result.data) {
            ok = !work.collect ||
                 work.collect(collected, work.context, workers[collected].result, error);
            collected++;
        } else {
            poll(NULL, 0, TICK_MILLISECONDS);
        }
    }
    /* A worker that is told to stop ends its own children first. */
    for (size_t index = collected; index < started; index++)
        if (workers[index].id && kill(workers[index].id, SIGTERM) == 0)
            waitpid(workers[index].id, NULL, 0);
    return ok;
}

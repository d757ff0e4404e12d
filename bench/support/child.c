#include "bench/support/child.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench/support/arena.h"
#include "bench/support/clock.h"
#include "bench/support/file.h"
#include "bench/support/interrupt.h"
#include "bench/support/path.h"

enum { WATCH_MILLISECONDS = 20, CANNOT_START = 127 };

/* These would silently change what is measured. */
static void clean_environment(void) {
    static const char *const prefixes[] = {"BENCHMARK_", "MALLOC_", "VALGRIND_OPTS="};
    char **kept = environ;
    for (char **entry = environ; *entry; entry++) {
        bool unwanted = false;
        for (size_t index = 0; index < COUNT_OF(prefixes); index++)
            unwanted |= strncmp(*entry, prefixes[index], strlen(prefixes[index])) == 0;
        if (!unwanted)
            *kept++ = *entry;
    }
    *kept = NULL;
}

static _Noreturn void become_child(const struct child *child, pid_t parent, int output,
                                   int errors) {
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL); /* covers the moment before the guard starts */
    if (getppid() != parent)
        _exit(CANNOT_START);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    const int nothing = open("/dev/null", O_RDWR | O_CLOEXEC);
    dup2(child->input ? child->input : nothing, STDIN_FILENO);
    dup2(child->discard_output ? nothing : output, STDOUT_FILENO);
    dup2(child->discard_output ? nothing : errors, STDERR_FILENO);
    clean_environment();
    if (child->folder && chdir(child->folder) != 0) {
        dprintf(errors, "%s: %s", child->folder, strerror(errno));
    } else if (child->function) {
        struct error error;
        if (child->function(child->context, &error))
            _exit(EXIT_SUCCESS);
        dprintf(errors, "%s", error.message);
        _exit(EXIT_FAILURE);
    } else {
        execvp(child->arguments[0], (char *const *)child->arguments);
        dprintf(errors, "%s", strerror(errno));
    }
    _exit(CANNOT_START);
}

/* Kills the child's process group once the lifeline closes, as it does however the parent ends. */
static _Noreturn void become_guard(pid_t group, int lifeline) {
    setpgid(0, 0);
    prctl(PR_SET_NAME, "child-guard"); /* so that killing the program by name spares its guard */
    dup2(lifeline, STDIN_FILENO);
    closefrom(STDOUT_FILENO);
    char byte = 0;
    while (read(STDIN_FILENO, &byte, 1) < 0 && errno == EINTR) {
    }
    kill(-group, SIGKILL);
    _exit(EXIT_SUCCESS);
}

static uint64_t resident_bytes(pid_t process) {
    char text[128];
    snprintf(text, sizeof text, "/proc/%d/statm", process);
    FILE *stream = fopen(text, "re");
    if (!stream)
        return 0;
    const char *second = fgets(text, sizeof text, stream) ? strchr(text, ' ') : NULL;
    fclose(stream);
    return second ? strtoull(second, NULL, 10) * (uint64_t)sysconf(_SC_PAGESIZE) : 0;
}

/* Waits until the child has ended, but leaves it unreaped so that its number stays taken. Returns
 * NULL then, or else the reason to stop it. */
static const char *watch(pid_t process, const struct child_limits *limits,
                         enum child_limit *exceeded) {
    sigset_t ended, before;
    sigemptyset(&ended);
    sigaddset(&ended, SIGCHLD);
    sigprocmask(SIG_BLOCK, &ended, &before);
    const char *reason = NULL;
    double since = clock_seconds();
    for (uint64_t beat = 0; !reason;) {
        siginfo_t information = {0};
        struct error error;
        if (waitid(P_PID, (id_t)process, &information, WEXITED | WNOHANG | WNOWAIT) != 0 ||
            information.si_pid)
            break;
        if (limits->heartbeat && *limits->heartbeat != beat) {
            beat = *limits->heartbeat;
            since = clock_seconds();
        }
        if (!interrupt_check(&error)) {
            reason = "was interrupted";
        } else if (limits->seconds > 0 && clock_seconds() - since > limits->seconds) {
            *exceeded = LIMIT_TIME;
            reason = text_format("gave no answer within %.3g s", limits->seconds);
        } else if (limits->bytes && resident_bytes(process) > limits->bytes) {
            *exceeded = LIMIT_MEMORY;
            reason = text_format("used more than %zu MiB of memory", (size_t)(limits->bytes >> 20));
        } else {
            sigtimedwait(&ended, NULL,
                         &(struct timespec){.tv_nsec = WATCH_MILLISECONDS * 1000000L});
        }
    }
    sigprocmask(SIG_SETMASK, &before, NULL);
    return reason;
}

static const char *describe_ending(int status) {
    if (WIFSIGNALED(status))
        return text_format("%s (%s)", WTERMSIG(status) == SIGKILL ? "was stopped" : "crashed",
                           strsignal(WTERMSIG(status)));
    if (WEXITSTATUS(status) == CANNOT_START)
        return "could not be started";
    return text_format("exited with status %d", WEXITSTATUS(status));
}

static const char *collect(int descriptor) {
    struct file_text text = {.data = ""};
    FILE *stream = fdopen(descriptor, "r");
    if (stream) {
        rewind(stream);
        file_read_stream(stream, &text);
        fclose(stream);
    }
    return text.data;
}

static bool supervise(const struct child *child, int output, int errors,
                      struct child_result *result) {
    const pid_t parent = getpid();
    fflush(NULL);
    const pid_t process = fork();
    if (process < 0)
        return false;
    if (process == 0)
        become_child(child, parent, output, errors);
    setpgid(process, process);

    int lifeline[2] = {-1, -1}, status = 0;
    const pid_t guard = pipe2(lifeline, O_CLOEXEC) == 0 ? fork() : -1;
    if (guard == 0)
        become_guard(process, lifeline[0]);
    result->exceeded = LIMIT_NONE;
    const char *stopped = guard > 0 ? watch(process, &child->limits, &result->exceeded) : NULL;
    kill(-process, SIGKILL);
    close(lifeline[0]);
    close(lifeline[1]);
    if (guard > 0)
        waitpid(guard, NULL, 0);
    waitpid(process, &status, 0);
    result->succeeded = !stopped && status == 0;
    result->ending = stopped ? stopped : describe_ending(status);
    return guard > 0;
}

bool child_try(const struct child *child, struct child_result *result, struct error *error) {
    const int output = memfd_create("stdout", MFD_CLOEXEC);
    const int errors = memfd_create("stderr", MFD_CLOEXEC);
    const bool started =
        (output >= 0 && errors >= 0 && supervise(child, output, errors, result)) ||
        failure(error, ERROR_FAILED, "cannot start a process: %s", strerror(errno));
    result->output = collect(output);
    result->errors = collect(errors);
    return started && interrupt_check(error);
}

bool child_run(const struct child *child, struct child_result *result, struct error *error) {
    struct child_result own;
    result = result ? result : &own;
    return child_try(child, result, error) &&
           (result->succeeded || child_blame(child, result, error));
}

bool child_blame(const struct child *child, const struct child_result *result,
                 struct error *error) {
    /* The cause is usually the last thing said. */
    const size_t length = strlen(result->errors), room = sizeof error->message / 2;
    return failure(error, ERROR_FAILED, "%s %s%s%s",
                   child->arguments ? path_name(child->arguments[0]) : "a child process",
                   result->ending, length ? ": " : "",
                   result->errors + (length > room ? length - room : 0));
}

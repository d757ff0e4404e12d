#include "bench/harness/support/child.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench/harness/support/clock.h"
#include "bench/harness/support/file.h"
#include "bench/harness/support/interrupt.h"
#include "bench/harness/support/path.h"

#if defined __GLIBC__ && __GLIBC__ == 2 && __GLIBC_MINOR__ < 34
#error "snakebench needs glibc 2.34 or later, for closefrom"
#endif

enum { TICK_MILLISECONDS = 50, CANNOT_START = 127 };
static const double tick_seconds = (double)TICK_MILLISECONDS * 1e-3;

/* A tick this long means that we were suspended, by Ctrl-Z or with the whole container. */
static const double pause_seconds = 0.15;

static const double asleep_margin_seconds = 5;

/* Removes harmful variables. Some would silently change what is measured or checked, or send
 * valgrind to the network. The MAKE and GIT ones are left by a make or a git hook that started this
 * program, and would point the child at the wrong project. */
static void clean_environment(const struct tree *tree) {
    static const char *const prefixes[] = {
        "BENCHMARK_",         "ASAN_OPTIONS=",     "VALGRIND_OPTS=", "DEBUGINFOD_URLS=",
        "JAVA_TOOL_OPTIONS=", "JDK_JAVA_OPTIONS=", "_JAVA_OPTIONS=", "NODE_OPTIONS=",
        "MAKEFLAGS=",         "MFLAGS=",           "MAKELEVEL=",     "GIT_DIR=",
        "GIT_WORK_TREE=",     "GIT_COMMON_DIR=",   "GIT_INDEX_FILE="};
    char **kept = environ;
    for (char **entry = environ; *entry; entry++) {
        bool unwanted = false;
        for (size_t index = 0; index < COUNT_OF(prefixes); index++)
            unwanted |= text_starts_with(*entry, prefixes[index]);
        if (!unwanted)
            *kept++ =
                text_starts_with(*entry, "TMPDIR=") ? *entry : (char *)tree_redirect(tree, *entry);
    }
    *kept = NULL;
}

/* valgrind fails under the limit of 2^30 that some containers have. */
static void limit_open_files(void) {
    enum { MOST_OPEN_FILES = 65536 };
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) == 0 && limit.rlim_cur > MOST_OPEN_FILES)
        setrlimit(RLIMIT_NOFILE, &(struct rlimit){MOST_OPEN_FILES, limit.rlim_max});
}

static void limit_stack(uint64_t bytes) {
    struct rlimit limit;
    if (bytes && getrlimit(RLIMIT_STACK, &limit) == 0)
        setrlimit(RLIMIT_STACK, &(struct rlimit){bytes < limit.rlim_max ? bytes : limit.rlim_max,
                                                 limit.rlim_max});
}

const cpu_set_t *child_allowed_cores(void) {
    static cpu_set_t mask;
    if (CPU_COUNT(&mask) == 0 && sched_getaffinity(0, sizeof mask, &mask) != 0)
        CPU_SET(0, &mask);
    return &mask;
}

static _Noreturn void become_child(const struct child *child, pid_t parent,
                                   const struct process *process) {
    if (child->is_users)
        setsid();
    else
        setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL); /* covers the moment before the guard starts */
    if (getppid() != parent)
        _exit(CANNOT_START);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    limit_open_files();
    limit_stack(child->stack_bytes);
    if (child->on_all_cores)
        sched_setaffinity(0, sizeof(cpu_set_t), child_allowed_cores());
    dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
    dup2(child->streams[0] ? child->streams[0] : process->output, STDOUT_FILENO);
    dup2(child->streams[1] ? child->streams[1] : process->errors, STDERR_FILENO);
    for (size_t index = 0; index < COUNT_OF(child->inherited) && child->inherited[index]; index++)
        fcntl(child->inherited[index], F_SETFD, 0);
    clean_environment(child->tree);
    for (size_t index = 0; index < COUNT_OF(child->settings) && child->settings[index]; index++)
        putenv((char *)child->settings[index]);
    const char *folder = child->folder ? child->folder : tree_folder(child->tree);
    if (folder && chdir(folder) != 0) {
        dprintf(STDERR_FILENO, "%s: %s", folder, strerror(errno));
    } else {
        execvp(child->arguments[0], (char *const *)child->arguments);
        dprintf(STDERR_FILENO, "%s", strerror(errno));
    }
    _exit(CANNOT_START);
}

/* Programs such as `timeout` and ninja start process groups, which stay in their session. */
static void kill_session(pid_t session) {
    DIR *processes = opendir("/proc");
    for (const struct dirent *entry; processes && (entry = readdir(processes));) {
        const pid_t process = (pid_t)strtol(entry->d_name, NULL, 10);
        const pid_t group = process > 0 && getsid(process) == session ? getpgid(process) : 0;
        if (group > 1)
            kill(-group, SIGKILL);
    }
    if (processes)
        closedir(processes);
}

/* Kills the child's process group once the lifeline closes, as it does however the parent ends. */
static _Noreturn void become_guard(const struct child *child, pid_t group, int lifeline) {
    setpgid(0, 0);
    prctl(PR_SET_NAME, "child-guard"); /* so that killing the program by name spares its guard */
    dup2(lifeline, STDIN_FILENO);
    closefrom(STDOUT_FILENO);
    char byte = 0;
    while (read(STDIN_FILENO, &byte, 1) < 0 && errno == EINTR) {
    }
    kill(-group, SIGKILL);
    if (child->is_users)
        kill_session(group);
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

bool child_has_ended(const struct process *process) {
    siginfo_t information = {0};
    return waitid(P_PID, (id_t)process->id, &information, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           information.si_pid != 0;
}

static pid_t worker_of(const struct child_limits *limits) {
    return limits->worker ? *limits->worker : 0;
}

/* Reads the memory in use at most once a tick, however often it is called. */
static bool is_too_large(struct process *process, const struct child_limits *limits) {
    if (!limits->bytes || process->last_tick - process->last_weighed < tick_seconds)
        return false;
    process->last_weighed = process->last_tick;
    return resident_bytes(worker_of(limits) > 0 ? worker_of(limits) : process->id) > limits->bytes;
}

static bool give_up(struct process *process, enum child_limit exceeded, const char *reason) {
    process->exceeded = exceeded;
    process->given_up = reason;
    return false;
}

static double cpu_seconds_of(pid_t process) {
    clockid_t clock = 0;
    return process > 0 && clock_getcpuclockid(process, &clock) == 0 ? clock_read(clock) : 0;
}

static uint32_t beats_of(const struct child_limits *limits) {
    uint32_t beats = 0;
    for (size_t index = 0; index < COUNT_OF(limits->heartbeats); index++)
        beats += limits->heartbeats[index] ? *limits->heartbeats[index] : 0;
    return beats;
}

static void charge(struct process *process, pid_t worker) {
    const double now = clock_seconds(),
                 cpu = clock_read(process->cpu_clock) + cpu_seconds_of(worker);
    const bool paused = now - process->last_tick > pause_seconds;
    const double tick = paused ? tick_seconds : now - process->last_tick;
    process->was_paused |= paused;
    process->charged += clock_charge(cpu - process->last_cpu, tick);
    process->asleep = cpu > process->last_cpu ? 0 : process->asleep + tick;
    process->last_tick = now;
    process->last_cpu = cpu;
}

bool child_await(struct process *process, int descriptor, const struct child_limits *limits) {
    double deadline = process->charged + limits->seconds;
    for (uint32_t beat = 0;;) {
        struct error error;
        struct pollfd request = {.fd = descriptor, .events = POLLIN};
        if (descriptor < 0 && child_has_ended(process))
            return false;
        const bool readable = poll(&request, 1, TICK_MILLISECONDS) > 0;
        charge(process, worker_of(limits));
        if (beats_of(limits) != beat) {
            beat = beats_of(limits);
            deadline = process->charged + limits->seconds;
        }
        if (!interrupt_check(&error))
            return give_up(process, LIMIT_NONE, "was interrupted");
        if (is_too_large(process, limits))
            return give_up(
                process, LIMIT_MEMORY,
                text_format("used more than %zu MiB of memory", (size_t)(limits->bytes >> 20)));
        if (readable || child_has_ended(process))
            return readable;
        if (limits->seconds > 0 && (process->charged > deadline ||
                                    process->asleep > limits->seconds + asleep_margin_seconds))
            return give_up(process, LIMIT_TIME,
                           text_format("gave no answer within %.3g s", limits->seconds));
    }
}

void child_watch(struct process *process) {
    process->last_tick = clock_seconds();
    process->last_cpu = clock_read(process->cpu_clock);
    process->asleep = 0;
    process->was_paused = false;
}

const char *child_ending(int status) {
    if (WIFSIGNALED(status))
        return text_format("%s (%s)", WTERMSIG(status) == SIGKILL ? "was stopped" : "crashed",
                           strsignal(WTERMSIG(status)));
    if (WEXITSTATUS(status) == CANNOT_START)
        return CHILD_NOT_STARTED;
    return text_format("exited with status %d", WEXITSTATUS(status));
}

static struct file_text collect(int descriptor) {
    struct file_text text = {.data = ""};
    FILE *stream = fdopen(descriptor, "r");
    if (stream) {
        rewind(stream);
        file_read_stream(stream, &text);
        fclose(stream);
    }
    return text;
}

/* The handler of SIGCHLD. Its only purpose is to interrupt the poll in child_await. */
static void note_ending(int signal_number) {
    (void)signal_number;
}

bool child_start(const struct child *child, struct process *process, struct error *error) {
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = note_ending, .sa_flags = SA_RESTART},
              NULL);
    *process = (struct process){.output = memfd_create("stdout", MFD_CLOEXEC),
                                .errors = memfd_create("stderr", MFD_CLOEXEC),
                                .lifeline = -1};
    const pid_t parent = getpid();
    int lifeline[2];
    fflush(NULL);
    process->id = process->output >= 0 && process->errors >= 0 ? fork() : -1;
    if (process->id == 0)
        become_child(child, parent, process);
    if (process->id > 0 && pipe2(lifeline, O_CLOEXEC) == 0) {
        if (!child->is_users) /* the leader of a group cannot start a session */
            setpgid(process->id, process->id);
        clock_getcpuclockid(process->id, &process->cpu_clock);
        if ((process->guard = fork()) == 0)
            become_guard(child, process->id, lifeline[0]);
        close(lifeline[0]);
        process->lifeline = lifeline[1];
    }
    child_watch(process);
    process->last_weighed = process->last_tick;
    if (process->guard > 0)
        return true;
    error_set(error, ERROR_FAILED, "cannot start a process: %s", strerror(errno));
    child_end(process);
    return false;
}

struct child_result child_end(struct process *process) {
    int status = 0;
    struct rusage usage = {0};
    if (process->id > 0) {
        kill(-process->id, SIGKILL);
        kill(process->id, SIGKILL);
    }
    close(process->lifeline);
    if (process->guard > 0)
        waitpid(process->guard, NULL, 0);
    if (process->id > 0)
        wait4(process->id, &status, 0, &usage);
    const struct file_text output = collect(process->output);
    return (struct child_result){.succeeded = !process->given_up && status == 0,
                                 .exceeded = process->exceeded,
                                 .ending =
                                     process->given_up ? process->given_up : child_ending(status),
                                 .output = output.data,
                                 .output_length = output.length,
                                 .peak_bytes = (uint64_t)usage.ru_maxrss << 10,
                                 .never_waited = usage.ru_nvcsw == 1,
                                 .errors = collect(process->errors).data};
}

size_t child_cores(void) {
    cpu_set_t mask;
    return sched_getaffinity(0, sizeof mask, &mask) == 0 ? (size_t)CPU_COUNT(&mask) : 1;
}

bool child_try_all(const struct child *children, size_t count, struct child_result *results,
                   struct error *error) {
    const size_t cores = child_cores();
    struct process *processes = arena_allocate(count, sizeof *processes);
    bool ok = true;
    for (size_t started = 0, ended = 0; ended < (ok ? count : started);) {
        if (ok && started < count && started - ended < cores) {
            ok = child_start(&children[started], &processes[started], error);
            started += ok;
            continue;
        }
        child_await(&processes[ended], -1, &children[ended].limits);
        results[ended] = child_end(&processes[ended]);
        ended++;
        ok = ok && interrupt_check(error);
    }
    return ok;
}

bool child_try(const struct child *child, struct child_result *result, struct error *error) {
    return child_try_all(child, 1, result, error);
}

bool child_run(const struct child *child, struct child_result *result, struct error *error) {
    struct child_result own;
    result = result ? result : &own;
    return child_try(child, result, error) &&
           (result->succeeded || child_blame(path_name(child->arguments[0]), result, error));
}

const char *child_version(const char *program) {
    const char *const arguments[] = {program, "--version", NULL};
    struct child_result result;
    struct error ignored;
    if (!child_run(&(struct child){.arguments = arguments}, &result, &ignored))
        return "";
    const char *number = result.output + strcspn(result.output, "0123456789");
    return text_format("%.*s", (int)strcspn(number, "\n"), number);
}

const char *child_last_lines(const char *text) {
    enum { MOST_LINES = 20, MOST_BYTES = 3000 };
    const char *end = text + strlen(text);
    while (end > text && end[-1] == '\n')
        end--;
    const char *start = end;
    for (size_t lines = 0; start > text && end - start < MOST_BYTES; start--)
        if (start[-1] == '\n' && ++lines == MOST_LINES)
            break;
    return start < end ? text_format(":\n%.*s", (int)(end - start), start) : "";
}

bool child_blame(const char *name, const struct child_result *result, struct error *error) {
    /* The cause is usually the last thing said. */
    const char *said = *result->errors ? result->errors : result->output;
    const size_t length = strlen(said), room = sizeof error->message / 2;
    return failure(error, ERROR_FAILED, "%s %s%s%s", name, result->ending, length ? ": " : "",
                   said + (length > room ? length - room : 0));
}

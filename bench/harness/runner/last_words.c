#include "bench/harness/runner/last_words.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

__attribute__((weak)) void __sanitizer_print_stack_trace(void);
__attribute__((weak)) void __sanitizer_set_report_fd(void *descriptor);

static char text[1024]; /* a ring */
static size_t length;
static int messages = STDERR_FILENO; /* the descriptor that snakebench reads */
static bool adds_trace;

static ssize_t remember(void *cookie, const char *data, size_t count) {
    (void)cookie;
    for (size_t at = 0; at < count; at++)
        text[length++ % sizeof text] = data[at];
    return (ssize_t)count;
}

static void say(int signal_number) {
    for (size_t at = length > sizeof text ? length - sizeof text : 0;
         at < length && write(messages, &text[at % sizeof text], 1) == 1;)
        at++;
    if (adds_trace)
        __sanitizer_print_stack_trace();
    raise(signal_number);
}

void last_words_keep(bool with_trace) {
    messages = dup(STDERR_FILENO);
    adds_trace = with_trace && __sanitizer_print_stack_trace;
    dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
    dup2(STDOUT_FILENO, STDERR_FILENO);
    FILE *stream = fopencookie(NULL, "w", (cookie_io_functions_t){.write = remember});
    if (stream && setvbuf(stream, NULL, _IONBF, 0) == 0)
        stderr = stream;
    program_invocation_short_name = ""; /* an assertion would name the host */
    sigaction(SIGABRT, &(struct sigaction){.sa_handler = say, .sa_flags = (int)SA_RESETHAND}, NULL);
    last_words_follow_fork();
}

void last_words_follow_fork(void) {
    if (adds_trace)
        __sanitizer_set_report_fd((void *)(intptr_t)messages); // NOLINT(performance-no-int-to-ptr)
}

void last_words_forget(void) {
    length = 0;
}

void last_words_give_up(const char *what, const char *cause) {
    dprintf(messages, "%s: %s", what, cause);
    _exit(EXIT_FAILURE);
}

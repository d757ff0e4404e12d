/* A solution may print without end, so what it prints is discarded. Only the end of what the
 * failing call wrote to `stderr` is kept, as that is where an assertion or an exception says its
 * text. */
#ifndef BENCH_ADAPTERS_LAST_WORDS_H
#define BENCH_ADAPTERS_LAST_WORDS_H

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

static struct {
    char text[1024];
    size_t length;
    int descriptor;
    void (*add_more)(void);
} last_words;

static ssize_t last_words_write(void *cookie, const char *data, size_t length) {
    (void)cookie;
    for (size_t at = 0; at < length; at++)
        last_words.text[last_words.length++ % sizeof last_words.text] = data[at];
    return (ssize_t)length;
}

static void last_words_say(int signal_number) {
    const size_t size = sizeof last_words.text, length = last_words.length;
    for (size_t at = length > size ? length - size : 0;
         at < length && write(last_words.descriptor, &last_words.text[at % size], 1) == 1;)
        at++;
    if (last_words.add_more)
        last_words.add_more();
    raise(signal_number);
}

/* At an abort they go to the descriptor, and then `add_more` is called, unless it is NULL. */
static void last_words_keep(int descriptor, void (*add_more)(void)) {
    last_words.descriptor = descriptor;
    last_words.add_more = add_more;
    dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
    dup2(STDOUT_FILENO, STDERR_FILENO);
    FILE *stream = fopencookie(NULL, "w", (cookie_io_functions_t){.write = last_words_write});
    if (stream && setvbuf(stream, NULL, _IONBF, 0) == 0)
        stderr = stream;
    program_invocation_short_name = ""; /* an assertion would name the host */
    sigaction(SIGABRT,
              &(struct sigaction){.sa_handler = last_words_say, .sa_flags = (int)SA_RESETHAND},
              NULL);
}

static void last_words_forget(void) {
    last_words.length = 0;
}

#endif

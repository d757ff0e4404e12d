/* A solution may print without end, so what it prints is discarded. Only the end of what the
 * failing call wrote to `stderr` is kept, as that is where an assertion or an exception says its
 * text. */
#ifndef BENCH_HARNESS_RUNNER_LAST_WORDS_H
#define BENCH_HARNESS_RUNNER_LAST_WORDS_H

#include <stdbool.h>

/* Discards output from now on. An abort reports the kept text, with a stack trace if asked. */
void last_words_keep(bool with_trace);

/* A new worker calls this, so that the sanitizer's reports still reach snakebench. */
void last_words_follow_fork(void);

/* Forgets the kept text. Call this before each batch. */
void last_words_forget(void);

/* Ends the process for a failure of the runner's own. */
_Noreturn void last_words_give_up(const char *what, const char *cause);

#endif

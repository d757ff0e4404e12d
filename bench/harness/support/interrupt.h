/* Turns Ctrl-C and similar signals into an ordinary error, so that the program can clean up. */
#ifndef BENCH_HARNESS_SUPPORT_INTERRUPT_H
#define BENCH_HARNESS_SUPPORT_INTERRUPT_H

#include "common/error.h"

/* A second SIGINT or SIGTERM ends the program at once. */
void interrupt_catch(void);

/* Fails once a signal has come. */
bool interrupt_check(struct error *error);

#endif

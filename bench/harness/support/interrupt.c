#include "bench/harness/support/interrupt.h"

#include <signal.h>
#include <stddef.h>

static volatile sig_atomic_t interrupted;

static void note(int signal_number) {
    (void)signal_number;
    interrupted = 1;
}

void interrupt_catch(void) {
    const struct sigaction action = {.sa_handler = note,
                                     .sa_flags = (int)(SA_RESETHAND | SA_RESTART)};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    /* These two often come twice, so their handler stays. Under nohup, SIGHUP stays ignored. */
    const struct sigaction lasting = {.sa_handler = note, .sa_flags = SA_RESTART};
    struct sigaction before;
    sigaction(SIGPIPE, &lasting, NULL);
    if (sigaction(SIGHUP, NULL, &before) == 0 && before.sa_handler != SIG_IGN)
        sigaction(SIGHUP, &lasting, NULL);
}

bool interrupt_check(struct error *error) {
    return !interrupted || failure(error, ERROR_FAILED, "interrupted");
}

/* To draw a board, this process asks its own `tuned` whether there is a path. That is the one call
 * of a variant that no host contains. */
#include "bench/puzzles/puzzle.h"

#include <inttypes.h>
#include <setjmp.h>
#include <signal.h>
#include <sys/time.h>

#include "gen/family.h"
#include "solvers/registry.h"

/* Over a hundred times what a plain search needs. Ticks are counted in place of one long wait, as a
 * process that was suspended gets only one for all that time. */
enum { BASE_TICKS = 5, CELLS_PER_TICK = 500000 };

static const int watched[] = {SIGALRM, SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT};
static struct sigaction before[NSIG];
static sigjmp_buf escape;
static volatile sig_atomic_t ticks_left, caught; /* the first is 0 outside the call */

static void on_signal(int number) {
    if (ticks_left == 0) {
        sigaction(number, &before[number], NULL);
        raise(number);
    } else if (number != SIGALRM || --ticks_left == 0) {
        caught = number;
        siglongjmp(escape, 1);
    }
}

/* The timer never runs while no ticks are left. */
static void set_ticks(size_t count) {
    const struct timeval tick = {.tv_sec = count > 0};
    ticks_left = 2;
    setitimer(ITIMER_REAL, &(struct itimerval){tick, tick}, NULL);
    ticks_left = (sig_atomic_t)count;
}

static bool solve_watched(const struct recipe *recipe, const struct board *board, int32_t *answer,
                          struct error *error) {
    if (sigsetjmp(escape, 0) == 0) {
        set_ticks(BASE_TICKS + board_cell_count(board) / CELLS_PER_TICK);
        const bool ok = recipe_ask_tuned(recipe, board, answer, error);
        set_ticks(0);
        return ok;
    }
    set_ticks(0);
    return failure(error, ERROR_FAILED, "%s %s as it tried a draw of %s %s, n=%d, seed %" PRIu64,
                   variant_with_role(recipe->family->puzzle, ROLE_TUNED)->name,
                   caught == SIGALRM ? "hung" : text_format("crashed (%s)", strsignal(caught)),
                   recipe->family->puzzle->name, recipe->family->name, recipe->size, recipe->seed);
}

void watchdog_start(void) {
    const struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_NODEFER | SA_RESTART};
    for (size_t index = 0; recipe_solve != solve_watched && index < COUNT_OF(watched); index++)
        sigaction(watched[index], &action, &before[watched[index]]);
    recipe_solve = solve_watched;
}

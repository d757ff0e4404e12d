/* To draw a board, this process asks its own `tuned` whether there is a path. That is the one call
 * of a variant that no host contains. */
#ifndef BENCH_PUZZLE_WATCHDOG_H
#define BENCH_PUZZLE_WATCHDOG_H

/* From now on, a crash or a hang in that call is an error that names the board. */
void watchdog_start(void);

#endif

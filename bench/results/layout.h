/* A layout is one placement of the same code. Functions start on 16-byte boundaries, so the layouts
 * of a round, at 0, 16, 32 and 48 bytes modulo 64, give each every alignment within a line. */
#ifndef BENCH_RESULTS_LAYOUT_H
#define BENCH_RESULTS_LAYOUT_H

enum { LAYOUT_COUNT = 4, LAYOUT_STEP = 16 };

#endif

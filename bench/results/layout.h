/* A layout is one placement of the same code. Functions start on 16-byte boundaries, so moving a
 * module by 0, 16, 32 and 48 bytes gives each of them every alignment within a 64-byte line. */
#ifndef BENCH_RESULTS_LAYOUT_H
#define BENCH_RESULTS_LAYOUT_H

enum { LAYOUT_COUNT = 4, LAYOUT_STEP = 16 };

#endif

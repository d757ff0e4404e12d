/* A layout is one placement of the same code, and each round has another. Functions start on
 * 16-byte boundaries, so four layouts in a row, at 0, 16, 32 and 48 bytes modulo 64, give each
 * function every alignment within a cache line. */
#ifndef BENCH_HARNESS_MODEL_LAYOUT_H
#define BENCH_HARNESS_MODEL_LAYOUT_H

enum { LAYOUT_COUNT = 4, LAYOUT_STEP = 16 };

/* Code and the heap are moved about within this many bytes. */
enum { PAGE_BYTES = 4096 };

#endif

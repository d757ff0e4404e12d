#include "bench/measure/probe.h"

#include <math.h>

#include "bench/support/clock.h"

/* Each loop takes a few microseconds. */
enum { STEPS = 1500, TRIES = 2 };

/* Keeps a value in a register, and from the optimiser. */
#define OPAQUE(value) __asm__ volatile("" : "+r"(value))
#define ADD(sum)                                                                                   \
    (sum) += step;                                                                                 \
    OPAQUE(sum)
#define ADD_EIGHT                                                                                  \
    ADD(a);                                                                                        \
    ADD(b);                                                                                        \
    ADD(c);                                                                                        \
    ADD(d);                                                                                        \
    ADD(e);                                                                                        \
    ADD(f);                                                                                        \
    ADD(g);                                                                                        \
    ADD(h)
#define MULTIPLY                                                                                   \
    product *= step;                                                                               \
    OPAQUE(product)

/* On lines of their own, so that the program's other code cannot change their speed. */
__attribute__((noinline, aligned(64))) static void add_side_by_side(uint64_t step) {
    uint64_t a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0;
    OPAQUE(step);
    for (int32_t left = STEPS; left > 0; left--) {
        ADD_EIGHT;
        ADD_EIGHT;
        ADD_EIGHT;
        ADD_EIGHT;
    }
}

__attribute__((noinline, aligned(64))) static void multiply_in_a_chain(uint64_t step) {
    uint64_t product = 1;
    OPAQUE(step);
    for (int32_t left = STEPS; left > 0; left--) {
        MULTIPLY;
        MULTIPLY;
        MULTIPLY;
        MULTIPLY;
    }
}

static double seconds_of(void (*loop)(uint64_t)) {
    const double started = clock_seconds();
    loop(3);
    return clock_seconds() - started;
}

/* The least of several tries is one that met no interrupt, and found the loop in the caches and the
 * core awake, whatever ran before. */
double probe_read(void) {
    double wide = INFINITY, narrow = INFINITY;
    for (int32_t tried = 0; tried < TRIES; tried++) {
        wide = fmin(wide, seconds_of(add_side_by_side));
        narrow = fmin(narrow, seconds_of(multiply_in_a_chain));
    }
    return wide / narrow;
}

/* The parts that `tuned` is made of. They share two facts about the puzzle.
 *
 * The tail never moves up or left, so every path has exactly 2n - 3 slides and only its turns need
 * counting. Each part returns the fewest turns, or a negative SOLVE_ value.
 *
 * With a row packed into words, a set bit for a free cell and bit 0 leftmost, one addition slides
 * 64 snakes as far right as they can go. */
#ifndef SOLVERS_ROTATIONS_TUNED_H
#define SOLVERS_ROTATIONS_TUNED_H

#include "solvers/rotations/bitmap.h"
#include "solvers/rotations/variants.h"

/* The band could not settle the board. */
enum { SOLVE_UNDECIDED = -3 };

/* The two loops that are compiled once for each instruction set. */
struct kernels {
    pack_function *pack;                             /* pack.h */
    int32_t (*stripes)(const struct bitmap *bitmap); /* stripes.h */
};

extern const struct kernels rotations_kernels_portable, rotations_kernels_avx2;

int32_t rotations_band_turns(const struct board *board, const struct kernels *kernels);
int32_t rotations_flood_turns(const struct board *board, const struct kernels *kernels);

/* Every place that snakes at `seeds` reach by sliding right through `open`, which includes the
 * seeds. Adding a seed to a run of ones sends a carry to the run's end and flips the bits on its
 * way. */
static inline uint64_t slide_right(uint64_t seeds, uint64_t open) {
    return (open & ~(open + seeds)) | seeds;
}

#endif

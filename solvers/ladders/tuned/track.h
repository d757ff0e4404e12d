/* The board as a line of squares, without a division. */
#ifndef SOLVERS_LADDERS_TUNED_TRACK_H
#define SOLVERS_LADDERS_TUNED_TRACK_H

#include "solvers/ladders/ladders.h"

/* Rounding the reciprocal up adds less than n² / 2^45 to a quotient, which is at most 1/n. */
enum { RECIPROCAL_SHIFT = 45 };

struct track {
    const int32_t *cells;
    uint32_t size, last;
    uint64_t reciprocal;
};

struct place {
    const int32_t *cell;
    uint32_t rest_of_row; /* in squares, with this one */
    bool leftward;
};

static inline struct track track_of(const struct board *board) {
    const uint32_t size = (uint32_t)board->size;
    return (struct track){board->cells, size, size * size,
                          (UINT64_C(1) << RECIPROCAL_SHIFT) / size + 1};
}

/* The choice of direction is arithmetic, as no predictor could learn it. */
ALWAYS_INLINE struct place place_of(const struct track *track, uint32_t square) {
    const uint32_t rows_below = (uint32_t)((square - 1) * track->reciprocal >> RECIPROCAL_SHIFT);
    const uint32_t rest = (rows_below + 1) * track->size - (square - 1);
    const uint32_t mirrored = (track->size + 1 - 2 * rest) & ((rows_below & 1) - 1);
    return (struct place){&track->cells[track->last - square + mirrored], rest, rows_below & 1};
}

ALWAYS_INLINE int32_t jump_on(const struct track *track, uint32_t square) {
    return *place_of(track, square).cell;
}

static inline uint32_t smaller_of(uint32_t one, uint32_t other) {
    return one < other ? one : other;
}

static inline uint32_t larger_of(uint32_t one, uint32_t other) {
    return one > other ? one : other;
}

/* In a set of squares, square s is bit s. */
ALWAYS_INLINE bool has_square(const uint64_t *set, uint32_t square) {
    return set[square / WORD_BITS] >> square % WORD_BITS & 1;
}

ALWAYS_INLINE void add_square(uint64_t *set, uint32_t square) {
    set[square / WORD_BITS] |= UINT64_C(1) << square % WORD_BITS;
}

/* These two take the 64 squares from `first` on, and touch the next word too. */
ALWAYS_INLINE uint64_t squares_from(const uint64_t *set, uint32_t first) {
    const uint64_t *pair = &set[first / WORD_BITS];
    return pair[0] >> first % WORD_BITS | pair[1] << 1 << (~first % WORD_BITS);
}

ALWAYS_INLINE void add_squares(uint64_t *set, uint32_t first, uint64_t squares) {
    uint64_t *pair = &set[first / WORD_BITS];
    pair[0] |= squares << first % WORD_BITS;
    pair[1] |= squares >> 1 >> (~first % WORD_BITS);
}

#endif

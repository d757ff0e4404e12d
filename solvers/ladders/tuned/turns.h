/* A level taken square by square, from the queue and straight from the board. The levels are those
 * of `roll-once`: a turn queues the end of each jump that it newly rolls onto, and the farthest new
 * plain square. */
#ifndef SOLVERS_LADDERS_TUNED_TURNS_H
#define SOLVERS_LADDERS_TUNED_TURNS_H

#include "solvers/backends/vectors.h"
#include "solvers/ladders/tuned/tuned.h"

/* The highest roll in a set of rolls. The instruction for it is slow on AMD processors. */
static const uint8_t highest_roll[ALL_ROLLS + 1] = {
    0, 1, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5,
    6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6};

/* The number of rolls in a set, for processors that cannot count bits. */
static const uint8_t roll_count[ALL_ROLLS + 1] = {
    0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4, 1, 2, 2, 3, 2, 3, 3, 4, 2, 3, 3, 4, 3, 4, 4, 5,
    1, 2, 2, 3, 2, 3, 3, 4, 2, 3, 3, 4, 3, 4, 4, 5, 2, 3, 3, 4, 3, 4, 4, 5, 3, 4, 4, 5, 4, 5, 5, 6};

ALWAYS_INLINE uint32_t fresh_rolls(const uint64_t *rolled, uint32_t square) {
    return ~(uint32_t)squares_from(rolled, square + 1) & ALL_ROLLS;
}

/* Marks the six rolls from a square, and gives those that were not marked yet. */
ALWAYS_INLINE uint32_t roll_from(uint64_t *rolled, uint32_t square) {
    const uint32_t fresh = fresh_rolls(rolled, square);
    add_squares(rolled, square + 1, ALL_ROLLS);
    return fresh;
}

/* Six cells from a place near the end of its row, where the track goes up and turns back. */
ALWAYS_INLINE void copy_bend(const struct track *track, struct place place, int32_t *six) {
    const ptrdiff_t step = place.leftward ? -1 : 1, rest = place.rest_of_row;
    const ptrdiff_t mirror = (2 * rest - 1) * step - (ptrdiff_t)track->size;
#pragma GCC unroll 6
    for (ptrdiff_t index = 0; index < LADDERS_DIE; index++)
        six[index] = place.cell[index < rest ? index * step : mirror - index * step];
}

/* As `split_six`, for a place that has too little of its row left. */
ALWAYS_INLINE uint32_t split_bend(const struct track *track, struct place place, uint32_t wanted,
                                  int32_t **tail) {
    int32_t six[LADDERS_DIE];
    copy_bend(track, place, six);
    return split_six_singly(six, 1, wanted, tail);
}

ALWAYS_INLINE bool is_thin_level(uint32_t turns, uint32_t plain_squares) {
    return 2 * plain_squares < 5 * turns;
}

/* For a level, up to `end`, with a square that is within a roll of the last. */
static int32_t rolls_to_win(const struct forward *search, const int32_t *end) {
    for (const int32_t *square = search->queue; square < end; square++)
        if ((uint32_t)*square == search->track.last)
            return search->rolls;
    return search->rolls + 1;
}

/* Moves on by a level, unless the answer is plain. A turn has no branch that the jumps decide. */
__attribute__((noinline)) static int32_t take_turns(struct forward *search) {
    /* Copies stay in registers, as no store in the loop can change them. */
    const struct track track = search->track;
    uint64_t *rolled = search->rolled;
    int32_t *level = search->queue, *next = search->spare, *tail = next;
    uint32_t turns = 0, plain_squares = 0;
    for (const int32_t *head = level, *end = head + search->width; head < end; head++) {
        const uint32_t square = (uint32_t)*head;
        if (square + LADDERS_DIE >= track.last)
            return rolls_to_win(search, end);
        const uint32_t fresh = roll_from(rolled, square);
        const struct place place = place_of(&track, square + 1);
        const uint32_t plain = place.rest_of_row >= 8
                                   ? split_six(place.cell, place.leftward, fresh, &tail)
                                   : split_bend(&track, place, fresh, &tail);
        *tail = (int32_t)(square + highest_roll[plain]);
        tail += plain != 0;
        turns += fresh != 0;
        plain_squares += roll_count[plain];
    }
    search->rolls++;
    search->is_thin = is_thin_level(search->width, plain_squares);
    search->width = (uint32_t)(tail - next);
    search->queue = next;
    search->spare = level;
    search->weight = turns;
    search->effort += larger_of(turns, plain_squares);
    return SOLVE_UNDECIDED;
}

#endif

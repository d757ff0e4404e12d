/* A level taken square by square, from the queue and straight from the board. The levels are those
 * of `roll-once`: a turn queues the end of each jump that it newly rolls onto, and the farthest new
 * plain square. */
#ifndef SOLVERS_LADDERS_TURNS_H
#define SOLVERS_LADDERS_TURNS_H

#include "solvers/backends/vectors.h"
#include "solvers/ladders/tuned.h"

enum { THIN = 2 };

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

/* A turn with a branch for each roll. In a narrow search each level waits for the one before, and
 * a predicted branch lets the processor run ahead. It leaves out the ends that lead to nothing new,
 * so that the level stays narrow. */
ALWAYS_INLINE int32_t *branching_turn(const struct track *track, const uint64_t *rolled,
                                      uint32_t square, uint32_t fresh, int32_t *tail, uint32_t *plain_squares) {
    const struct place place = place_of(track, square + 1);
    const ptrdiff_t step = place.leftward ? -1 : 1;
    uint32_t farthest = 0;
    int32_t previous = 0;
#pragma GCC unroll 6
    for (uint32_t index = 0; index < LADDERS_DIE; index++) {
        if (!(fresh >> index & 1))
            continue;
        const int32_t end = __builtin_expect(index < place.rest_of_row, true)
                                ? place.cell[index * step]
                                : jump_on(track, square + 1 + index);
        if (end == LADDERS_PLAIN) {
            farthest = square + 1 + index;
            ++*plain_squares;
        } else if (end != previous) {
            previous = end;
            if (fresh_rolls(rolled, (uint32_t)end))
                *tail++ = end;
        }
    }
    if (farthest)
        *tail++ = (int32_t)farthest;
    return tail;
}

/* As `split_six` near the end of a row, where the track goes up a cell and turns back. */
ALWAYS_INLINE uint32_t split_at_bend(const struct track *track, struct place place, uint32_t wanted,
                                     int32_t **tail) {
    const ptrdiff_t step = place.leftward ? -1 : 1, rest = place.rest_of_row;
    const int32_t *end_of_row = place.cell + (rest - 1) * step;
    /* This row's last six cells come in reverse, as none beyond them may be read. */
    uint32_t plain = 0;
#pragma GCC unroll 6
    for (ptrdiff_t index = 0; index < LADDERS_DIE; index++) {
        const ptrdiff_t over = index - rest, is_over = ~(over >> 63);
        const int32_t end = end_of_row[(over ^ is_over) * step + (step & ~is_over) + ((step - (ptrdiff_t)track->size) & is_over)];
        **tail = end;
        *tail += (end != LADDERS_PLAIN) & wanted >> index;
        plain |= (uint32_t)(end == LADDERS_PLAIN) << index;
    }
    return plain & wanted;
}

/* For a level with a square that is within a roll of the last. */
static int32_t rolls_to_win(const struct forward *search) {
    for (uint32_t index = 0; index < search->width; index++)
        if ((uint32_t)search->queue[index] == search->track.last)
            return search->rolls;
    return search->rolls + 1;
}

/* Moves on by a level, unless the answer is plain. */
ALWAYS_INLINE int32_t take_turns(struct forward *search, bool narrow) {
    /* Copies stay in registers, as no store in the loop can change them. */
    const struct track track = search->track;
    uint64_t *rolled = search->rolled;
    int32_t *level = search->queue, *next = search->spare, *tail = next;
    uint32_t turns = 0, plain_squares = 0;
    for (const int32_t *head = level, *end = head + search->width; head < end; head++) {
        const uint32_t square = (uint32_t)*head;
        if (square + LADDERS_DIE >= track.last)
            return rolls_to_win(search);
        const uint32_t fresh = fresh_rolls(rolled, square);
        if (narrow && !fresh)
            continue;
        add_squares(rolled, square + 1, ALL_ROLLS);
        turns += fresh != 0;
        const struct place place = place_of(&track, square + 1);
        if (narrow) {
            tail = branching_turn(&track, rolled, square, fresh, tail, &plain_squares);
            continue;
        }
        const uint32_t plain = place.rest_of_row >= 8 ? split_six(place.cell, place.leftward, fresh, &tail) : split_at_bend(&track, place, fresh, &tail);
        *tail = (int32_t)(square + highest_roll[plain]);
        tail += plain != 0;
        plain_squares += roll_count[plain];
    }
    search->rolls++;
    search->width = (uint32_t)(tail - next);
    search->queue = next;
    search->spare = level;
    search->weight = turns;
    search->effort += larger_of(turns, plain_squares);
    search->is_thin = plain_squares <= THIN * turns;
    return SOLVE_UNDECIDED;
}

#endif

/* Levels that hold few squares, or that roll onto few new plain ones. Their jumps may all lead to
 * nothing new.
 *
 * The textbook search is at its best there: it drops such a jump with one test, and its predicted
 * branches let the processor run ahead into the next level. These turns do the same, without its
 * divisions, and still queue only the farthest plain square. */
#ifndef SOLVERS_LADDERS_THIN_H
#define SOLVERS_LADDERS_THIN_H

#include "solvers/ladders/turns.h"

enum { NARROW_WIDTH = 3, LEAST_THIN_SWEEP = 32 };

struct thin_level {
    int32_t *tail;
    uint32_t turns, plain_squares;
};

/* LADDERS_PLAIN falls in the word before the set, which is full. */
ALWAYS_INLINE void queue_if_new(uint64_t *queued, int64_t square, struct thin_level *level) {
    uint64_t *word = &queued[square >> 6];
    if (!(*word >> (square & 63) & 1)) {
        *word |= UINT64_C(1) << (square & 63);
        *level->tail++ = (int32_t)square;
    }
}

/* `six` has the cells of the six rolls, `step` apart. */
ALWAYS_INLINE void thin_turn(uint64_t *queued, uint32_t square, uint32_t fresh, uint32_t plain,
                             const int32_t *six, ptrdiff_t step, struct thin_level *level) {
    enum { LOW_ROLLS = 4 }; /* are old where the squares of a level stand close together */
    if (plain) {
        add_squares(queued, square + 1, plain);
        *level->tail++ = (int32_t)(square + highest_roll[plain]);
        level->plain_squares += roll_count[plain];
    }
    if (fresh & ((1U << LOW_ROLLS) - 1))
#pragma GCC unroll 4
        for (ptrdiff_t index = 0; index < LOW_ROLLS; index++)
            queue_if_new(queued, six[index * step], level);
#pragma GCC unroll 2
    for (ptrdiff_t index = LOW_ROLLS; index < LADDERS_DIE; index++)
        queue_if_new(queued, six[index * step], level);
    level->turns++;
}

/* Goes on until a level is worth another method, or has long been a lone plain square. */
__attribute__((noinline)) static int32_t take_thin_levels(struct forward *search) {
    const struct track track = search->track;
    uint64_t *rolled = search->rolled, *queued = search->queued;
    int32_t *head = search->queue, *end = head + search->width;
    for (uint32_t lone_levels = 0;;) {
        struct thin_level level = {.tail = search->spare};
        for (; head < end; head++) {
            const uint32_t square = (uint32_t)*head;
            if (square + LADDERS_DIE >= track.last)
                return rolls_to_win(search, end);
            const uint32_t fresh = roll_from(rolled, square);
            if (!fresh)
                continue;
            const struct place place = place_of(&track, square + 1);
            int32_t bend[LADDERS_DIE], ends[8], *unused = ends;
            if (__builtin_expect(place.rest_of_row >= 8, true)) {
                thin_turn(queued, square, fresh,
                          split_six(place.cell, place.leftward, fresh, &unused), place.cell,
                          1 - 2 * place.leftward, &level);
            } else {
                copy_bend(&track, place, bend);
                thin_turn(queued, square, fresh, split_six_singly(bend, 1, fresh, &unused), bend, 1,
                          &level);
            }
        }
        head = search->spare;
        end = level.tail;
        search->spare = search->queue;
        search->queue = head;
        search->rolls++;
        search->effort += (level.turns + level.plain_squares) / 3; /* they save little */
        const uint32_t width = (uint32_t)(end - head);
        lone_levels = width == 1 && level.plain_squares ? lone_levels + 1 : 0;
        if (width == 0)
            return SOLVE_NO_PATH;
        if (width > NARROW_WIDTH && has_square(queued, track.last))
            return search->rolls;
        const bool is_thin = is_thin_level(level.turns, level.plain_squares);
        if (width <= NARROW_WIDTH ? lone_levels < search->patience
                                  : is_thin && width < LEAST_THIN_SWEEP)
            continue;
        search->width = width;
        search->weight = level.turns;
        search->is_thin = is_thin;
        return SOLVE_UNDECIDED;
    }
}

#endif

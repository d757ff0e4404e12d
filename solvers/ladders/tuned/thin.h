/* Levels that hold few squares, or that roll onto few new plain ones. Their jumps may all lead to
 * nothing new.
 *
 * The textbook search is at its best there: it drops such a jump with one test, and its predicted
 * branches let the processor run ahead into the next level. These turns do the same, without its
 * divisions, and still queue only the farthest plain square. */
#ifndef SOLVERS_LADDERS_TUNED_THIN_H
#define SOLVERS_LADDERS_TUNED_THIN_H

#include "solvers/ladders/tuned/turns.h"

enum {
    NARROW_WIDTH = 3,
    LEAST_THIN_SWEEP = 32,
    THIN_DISCOUNT = 8 /* these turns save little, so they earn little effort */
};

struct thin_level {
    int32_t *tail;
    uint32_t turns, plain_squares;
};

/* `six` has the cells of the six rolls, `step` apart. A jump to itself counts as a plain square.
 * The one branch is the textbook search's own, so no board makes this the less predictable. */
ALWAYS_INLINE void thin_turn(uint64_t *queued, uint32_t square, const int32_t *six, ptrdiff_t step,
                             struct thin_level *level) {
    uint32_t farthest = 0;
#pragma GCC unroll 6
    for (uint32_t index = 0; index < LADDERS_DIE; index++, six += step) {
        const uint32_t next = square + 1 + index, end = *six < 0 ? next : (uint32_t)*six;
        if (__builtin_expect(has_square(queued, end), true))
            continue;
        add_square(queued, end);
        const uint32_t is_plain = end == next;
        *level->tail = (int32_t)end;
        level->tail += !is_plain;
        level->plain_squares += is_plain;
        farthest = larger_of(farthest, next & -is_plain);
    }
    if (farthest)
        *level->tail++ = (int32_t)farthest;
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
            if (__builtin_expect(place.rest_of_row >= LADDERS_DIE, true)) {
                thin_turn(queued, square, place.cell, 1 - 2 * place.leftward, &level);
            } else {
                int32_t bend[LADDERS_DIE];
                copy_bend(&track, place, bend);
                thin_turn(queued, square, bend, 1, &level);
            }
        }
        head = search->spare;
        end = level.tail;
        search->spare = search->queue;
        search->queue = head;
        search->rolls++;
        search->effort += (level.turns + level.plain_squares) / THIN_DISCOUNT;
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

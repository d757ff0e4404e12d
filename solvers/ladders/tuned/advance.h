/* The search from the start. It takes each level in the way that suits its shape:
 *
 *   a lone square                  many levels at once (lone.h)
 *   few, or mostly jumps           by turns that branch (thin.h)
 *   many, far apart                by turns that do not (turns.h)
 *   many, close together           as a set (sweep.h)
 *
 * So its work follows the part of the board that it reaches. */
#ifndef SOLVERS_LADDERS_TUNED_ADVANCE_H
#define SOLVERS_LADDERS_TUNED_ADVANCE_H

#include "solvers/ladders/tuned/lone.h"
#include "solvers/ladders/tuned/sweep.h"
#include "solvers/ladders/tuned/thin.h"

enum {
    LEAST_SWEEP_WEIGHT = 4,
    WORDS_PER_TURN = WORD_LANES /* a sweep of so many costs less than a turn */
};

static int32_t advance_level(struct forward *search, struct window window) {
    if (search->weight >= (search->is_thin ? LEAST_THIN_SWEEP : LEAST_SWEEP_WEIGHT) &&
        window.end - window.first <= search->weight * WORDS_PER_TURN &&
        can_afford_listing(search, window.end * WORD_BITS))
        return sweep(search, window);
    if (search->window.end)
        set_to_queue(search);
    if (search->width > search->crowd)
        return sweep(search, window);
    if (search->width == 0)
        return SOLVE_NO_PATH;
    if (search->width > NARROW_WIDTH && !search->is_thin)
        return take_turns(search);
    const int32_t answer = take_thin_levels(search);
    if (answer == SOLVE_UNDECIDED && search->width == 1)
        move_lone_square(search);
    return answer;
}

static int32_t advance(struct forward *search, uint32_t weight, uint32_t effort) {
    int32_t answer = SOLVE_UNDECIDED;
    while (answer == SOLVE_UNDECIDED) {
        const struct extremes queued = extremes_of(search->queue, search->width);
        /* The textbook search may find the goal at the head of a level, and pay for none of it. */
        if (queued.high == (int32_t)search->track.last)
            return search->rolls;
        if (search->weight >= weight && search->effort >= effort)
            break;
        answer = advance_level(search, level_window(search, queued));
    }
    return answer;
}

#endif

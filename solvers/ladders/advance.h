/* The search from the start. It takes each level in the way that suits its shape:
 *
 *   a lone square on a plain run   by arithmetic, many levels at once
 *   few, or mostly jumps           by turns that branch (thin.h)
 *   many, far apart                by turns that do not (turns.h)
 *   many, close together           as a set (sweep.h)
 *
 * So its work follows the part of the board that it reaches. */
#ifndef SOLVERS_LADDERS_ADVANCE_H
#define SOLVERS_LADDERS_ADVANCE_H

#include "solvers/ladders/sweep.h"
#include "solvers/ladders/thin.h"

enum {
    LEAST_SWEEP_WEIGHT = 4,
    WORDS_PER_TURN = WORD_LANES, /* a sweep of so many costs less than a turn */
    RUN_AHEAD = 4096
};

/* Moves the level's only square on by sixes, through words that hold nothing but fresh plain
 * squares. It stops short of the last square's word. */
static void cross_plain_run(struct forward *search) {
    const uint32_t from = (uint32_t)search->queue[0] + 1, final = search->track.last / WORD_BITS;
    uint32_t word = from / WORD_BITS;
    if (word >= final || !can_afford_listing(search, from))
        return;
    list_jumps_through(search, (word + 1) * WORD_BITS);
    uint64_t *rolled = search->rolled, crossed = UINT64_MAX << from % WORD_BITS;
    const uint64_t *jumps = search->jumps;
    if ((jumps[word] | rolled[word]) & crossed)
        return;
    for (; word + 1 < final; word++, crossed = UINT64_MAX) {
        if (search->listed < (word + 2) * WORD_BITS) /* as far again as it has come */
            list_jumps_through(
                search, (word + 2) * WORD_BITS +
                            smaller_of(word * WORD_BITS - from / WORD_BITS * WORD_BITS, RUN_AHEAD));
        if (jumps[word + 1] | rolled[word + 1])
            break;
        rolled[word] |= crossed;
    }
    const uint32_t length = (word + 1) * WORD_BITS - from, left_over = length % LADDERS_DIE;
    rolled[word] |= crossed & UINT64_MAX >> left_over;
    search->queue[0] += (int32_t)(length - left_over);
    search->rolls += (int32_t)(length / LADDERS_DIE);
    search->effort += length;
}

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
        cross_plain_run(search);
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

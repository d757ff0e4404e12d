/* A level of one square, moved on by many levels at once.
 *
 * A turn queues the farthest new plain square and the ends of jumps. Where there is no jump, or
 * each leads to a square that has had its turn, the next level is that one square again. */
#ifndef SOLVERS_LADDERS_TUNED_LONE_H
#define SOLVERS_LADDERS_TUNED_LONE_H

#include "solvers/ladders/tuned/listing.h"
#include "solvers/ladders/tuned/turns.h"

enum {
    RUN_AHEAD = 4096,
    WORTHWHILE_ROLLS = 6, /* pay for a try */
    MOST_PATIENCE = 64
};

/* Moves on by sixes, through words that hold nothing but fresh plain squares. It stops short of the
 * last square's word. */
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

ALWAYS_INLINE uint64_t lowest_bits(uint32_t count) {
    return count < WORD_BITS ? (UINT64_C(1) << count) - 1 : UINT64_MAX;
}

/* How many of the squares after `square` hold no jump but a snake to a square that has had its
 * turn. The `plain` ones among them will have, by the time a snake above them is rolled onto.
 * LADDERS_PLAIN falls in the word before the set, which is full, and so needs no test. */
ALWAYS_INLINE uint32_t count_dead_ends(uint64_t *queued, uint32_t square, struct place place,
                                       uint64_t plain, uint32_t length) {
    uint64_t *pair = &queued[(square + 1) / WORD_BITS];
    const uint64_t before[] = {pair[0], pair[1]};
    add_squares(queued, square + 1, plain);
    const ptrdiff_t step = place.leftward ? -1 : 1;
    int64_t below = square;
    for (const int32_t *cell = place.cell; below < square + length; below++, cell += step)
        if (*cell > below || !(queued[*cell >> 6] >> (*cell & 63) & 1))
            break;
    pair[0] = before[0];
    pair[1] = before[1];
    return (uint32_t)(below - square);
}

/* Hops from plain square to plain square through up to 64 of its row, for as long as every jump is
 * a dead end. Says whether another call is worth while. */
ALWAYS_INLINE bool hop_over_snakes(struct forward *search) {
    const uint32_t square = (uint32_t)search->queue[0];
    if (square + LADDERS_DIE >= search->track.last)
        return false;
    const struct place place = place_of(&search->track, square + 1);
    uint32_t length =
        smaller_of(smaller_of(place.rest_of_row, WORD_BITS), search->track.last - 1 - square);
    const uint64_t jumps =
        filled_cells(place.cell - (length - 1) * place.leftward, (int32_t)length, LADDERS_PLAIN);
    const uint64_t plain = (place.leftward ? mirror_bits(~jumps) >> (WORD_BITS - length) : ~jumps) &
                           lowest_bits(length);
    const uint64_t stale = plain & squares_from(search->rolled, square + 1);
    length = count_dead_ends(search->queued, square, place, plain,
                             stale ? (uint32_t)__builtin_ctzll(stale) : length);

    uint32_t along = 0, rolled = 0;
    for (; along + LADDERS_DIE <= length && (plain >> along & ALL_ROLLS); search->rolls++) {
        rolled = along + LADDERS_DIE;
        along += highest_roll[plain >> along & ALL_ROLLS];
    }
    add_squares(search->rolled, square + 1, lowest_bits(rolled));
    add_squares(search->queued, square + 1, lowest_bits(rolled) & plain);
    search->queue[0] += (int32_t)along;
    search->effort += along / LADDERS_DIE;
    return length == WORD_BITS && jumps != 0 && along + LADDERS_DIE > length;
}

/* Tries that gain little come ever more seldom. */
__attribute__((noinline)) static void move_lone_square(struct forward *search) {
    const int32_t rolls = search->rolls;
    if (search->is_thin)
        while (hop_over_snakes(search)) {
        }
    else
        cross_plain_run(search);
    search->patience = search->rolls - rolls >= WORTHWHILE_ROLLS
                           ? LEAST_PATIENCE
                           : smaller_of(2 * search->patience, MOST_PATIENCE);
}

#endif

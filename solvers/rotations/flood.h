/* Flood: find where the snake can go at all, 64 cells at a time, before counting any turns.
 *
 * It goes down the board with the reachable tails of one row as bits, and packs only the words that
 * they touch and the next one. If the flood dies out, there is no path. Otherwise the stripes count
 * the turns, on the flooded words alone. That is exact, as no move uses a cell outside them.
 *
 * A row needs one pass, not a loop of slides and turns. A vertical snake that can slide right has a
 * free 2x2 block, so it could as well turn, slide and turn back. So it is enough to slide the
 * horizontal snakes, and then stand one up in both columns of each block where they can turn. */
#ifndef SOLVERS_ROTATIONS_FLOOD_H
#define SOLVERS_ROTATIONS_FLOOD_H

#include "solvers/rotations/stripes.h"

enum {
    COUNTED_ROWS = 8, /* one row in so many has its states counted */
    WORD_COST = 3,
    ROW_COST = 6
};

/* Reachable tails in one word of a row. */
struct tails {
    uint64_t horizontal, vertical;
};

struct flood {
    const struct board *board;
    struct bitmap bitmap;
    struct tails *tails;
    /* The words of `tails` from the first that is not empty to the last. In the next row they are
     * packed already, and so is the word after them. */
    struct span wet;
    int64_t credit;
    int32_t rows; /* that it has paid for */
};

static inline uint64_t any_tail(struct tails tails) {
    return tails.horizontal | tails.vertical;
}

/* Where a horizontal snake fits. */
static inline uint64_t free_pairs(const uint64_t *words) {
    return words[0] & (words[0] >> 1 | words[1] << (WORD_BITS - 1));
}

/* Moves the flood from the row above into this one, and says whether any of it is left. */
ALWAYS_INLINE bool flood_row(struct flood *flood, int32_t row) {
    const uint64_t *here = bitmap_row(&flood->bitmap, row);
    const uint64_t *below = bitmap_row(&flood->bitmap, row + 1);
    struct tails *tails = flood->tails;
    struct tails carry = {0}; /* what slides in from the word to the left */
    int32_t word = flood->wet.first;
    bitmap_pack(&flood->bitmap, flood->board, row + 1, (struct span){word, flood->wet.end + 1});
    for (; word < flood->wet.end || carry.horizontal; word++) {
        if (word >= flood->wet.end) /* the flood widens */
            for (int32_t each = row; each <= row + 1; each++)
                bitmap_pack(&flood->bitmap, flood->board, each, (struct span){word + 1, word + 2});
        const uint64_t lies = free_pairs(here + word), turns = lies & free_pairs(below + word);
        const uint64_t dropped = tails[word].vertical & here[word] & below[word];
        const uint64_t seeds = tails[word].horizontal | carry.horizontal | (dropped & turns);
        const uint64_t horizontal = slide_right(seeds & lies, lies), turned = horizontal & turns;
        tails[word] = (struct tails){horizontal, dropped | turned | turned << 1 | carry.vertical};
        carry = (struct tails){horizontal >> (WORD_BITS - 1), turned >> (WORD_BITS - 1)};
    }

    struct span wet = {flood->wet.first, word};
    while (wet.first < wet.end && !any_tail(tails[wet.first]))
        wet.first++;
    while (wet.first < wet.end && !any_tail(tails[wet.end - 1]))
        wet.end--;
    flood->wet = wet;
    return wet.first < wet.end;
}

/* It counts only tails with room to turn, or a passage along one row would count for eight. So
 * would a shallow room at the start, if the counted row were not the middle one. */
ALWAYS_INLINE bool flood_can_pay(struct flood *flood, int32_t row) {
    flood->rows = row;
    flood->credit -= ROW_COST + WORD_COST * (flood->wet.end - flood->wet.first);
    if (row % COUNTED_ROWS == COUNTED_ROWS / 2 &&
        flood->credit < (int64_t)board_cell_count(flood->board) / 4)
        for (int32_t word = flood->wet.first; word < flood->wet.end; word++)
            flood->credit +=
                __builtin_popcountll(flood->tails[word].horizontal & flood->tails[word].vertical) *
                COUNTED_ROWS;
    return flood->credit >= 0;
}

ALWAYS_INLINE int32_t flood_settle(struct flood *flood) {
    const int32_t size = flood->board->size;
    flood->tails[0].horizontal = 1; /* as if the snake slid in from above */
    bitmap_pack(&flood->bitmap, flood->board, 0, (struct span){0, 2});
    for (int32_t row = 0, live_end = 0; row < size; row++) {
        if (!flood_row(flood, row))
            return SOLVE_NO_PATH;
        if (!flood_can_pay(flood, row))
            return SOLVE_UNDECIDED;
        const struct span wet = flood->wet;
        const int32_t first =
            wet.first * WORD_BITS + __builtin_ctzll(any_tail(flood->tails[wet.first]));
        const int32_t end =
            wet.end * WORD_BITS - __builtin_clzll(any_tail(flood->tails[wet.end - 1]));
        live_end = end > live_end ? end : live_end;
        flood->bitmap.live[row] = (struct span){first, live_end};
    }
    if (!(flood->tails[(size - 2) / WORD_BITS].horizontal >> (size - 2) % WORD_BITS & 1))
        return SOLVE_NO_PATH;
    return stripes_count(&flood->bitmap);
}

static int32_t flood_turns(const struct board *board, struct account *account) {
    struct flood flood = {.board = board, .wet = {0, 1}, .credit = account->credit};
    int32_t turns = SOLVE_NO_MEMORY;
    if (bitmap_create(&flood.bitmap, board->size))
        flood.tails = calloc((size_t)flood.bitmap.width, sizeof *flood.tails);
    if (flood.tails)
        turns = flood_settle(&flood);
    account->rows = flood.rows > account->rows ? flood.rows : account->rows;
    free(flood.tails);
    bitmap_free(&flood.bitmap);
    return turns;
}

#endif

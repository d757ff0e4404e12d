/* The pass that turns a board into a jump list. It is compiled once for each instruction set, by a
 * file that defines `take_lanes`. */
#ifndef SOLVERS_LADDERS_LISTING_H
#define SOLVERS_LADDERS_LISTING_H

#include <stdlib.h>

#include "solvers/ladders/jump_list.h"

/* Looks at LANES cells in the order of the track, from the last to the first if `leftward`, and
 * ignores the first `skip` of them. Appends the ends of their jumps to *tail, after which it may
 * leave litter, and returns a bit for each cell, set for a jump. */
ALWAYS_INLINE uint32_t take_lanes(const int32_t *cells, bool leftward, uint32_t skip,
                                  int32_t **tail);

struct listing {
    struct group *groups;
    uint32_t position;
    int32_t *tail;
};

/* Records which of the next `count` positions hold jumps. Rows do not line up with groups. */
ALWAYS_INLINE void append_bits(struct listing *listing, uint32_t bits, uint32_t count) {
    struct group *group = &listing->groups[listing->position / GROUP_SIZE];
    const uint64_t shifted = (uint64_t)bits << listing->position % GROUP_SIZE;
    group[0].jumps |= (uint32_t)shifted;
    group[1].jumps = (uint32_t)(shifted >> GROUP_SIZE);
    listing->position += count;
}

ALWAYS_INLINE uint32_t take_along(const int32_t *row, uint32_t size, bool leftward, uint32_t along,
                                  uint32_t skip, int32_t **tail) {
    return take_lanes(row + (leftward ? size - LANES - along : along), leftward, skip, tail);
}

/* The hardware cannot foresee a zigzag, so `next_row` is fetched meanwhile, always downward. */
ALWAYS_INLINE void list_row(struct listing *listing, const int32_t *row, const int32_t *next_row,
                            uint32_t size, bool leftward) {
    uint32_t along = 0;
    for (; along + GROUP_SIZE <= size; along += GROUP_SIZE) {
        __builtin_prefetch(next_row + (size - along - 1));
        __builtin_prefetch(next_row + (size - along - 1 - GROUP_SIZE / 2));
        uint32_t bits = 0;
#pragma GCC unroll 4
        for (uint32_t lane = 0; lane < GROUP_SIZE; lane += LANES)
            bits |= take_along(row, size, leftward, along + lane, 0, &listing->tail) << lane;
        append_bits(listing, bits, GROUP_SIZE);
    }
    const uint32_t rest = size - along;
    uint32_t bits = 0, lane = 0;
    for (; lane + LANES <= rest; lane += LANES)
        bits |= take_along(row, size, leftward, along + lane, 0, &listing->tail) << lane;
    if (lane < rest) {
        /* The last cells of the row are read together with some that are listed already. */
        const uint32_t skip = lane + LANES - rest;
        bits |= take_along(row, size, leftward, size - LANES, skip, &listing->tail) >> skip << lane;
    }
    if (rest > 0)
        append_bits(listing, bits, rest);
}

/* Needs a board of at least LANES cells a side. */
static bool list_jumps(const struct board *board, struct jump_list *list) {
    const uint32_t size = (uint32_t)board->size;
    const size_t row_room = size + LANES;
    size_t room = board_cell_count(board) / 8 + 2 * row_room;
    list->ends = malloc(room * sizeof *list->ends);
    if (!list->ends)
        return false;
    struct listing listing = {.groups = list->groups, .tail = list->ends};
    for (uint32_t rows_below = 0; rows_below < size; rows_below++) {
        const size_t count = (size_t)(listing.tail - list->ends);
        if (count + row_room > room) {
            /* Enough for the case that the rest of the board is all jumps, but at most double. */
            const size_t most = count + (size_t)(size - rows_below) * size + LANES;
            room = 2 * room < most ? 2 * room : most;
            int32_t *ends = realloc(list->ends, room * sizeof *ends);
            if (!ends)
                return false;
            list->ends = ends;
            listing.tail = ends + count;
        }
        const int32_t *row = board->cells + (size_t)(size - 1 - rows_below) * size;
        const int32_t *next_row = row == board->cells ? row : row - size;
        if (rows_below % 2 == 0)
            list_row(&listing, row, next_row, size, false);
        else
            list_row(&listing, row, next_row, size, true);
    }
    uint32_t count = 0;
    for (struct group *group = list->groups, *end = group + group_count(list); group <= end; group++) {
        group->jumps_before = count;
        count += (uint32_t)__builtin_popcount(group->jumps);
    }
    list->count = count;
    return true;
}

#endif

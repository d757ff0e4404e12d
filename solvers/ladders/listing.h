/* The pass that turns a board into a jump list. It is compiled once for each instruction set, by a
 * file that defines `find_jumps` and `copy_ends`. */
#ifndef SOLVERS_LADDERS_LISTING_H
#define SOLVERS_LADDERS_LISTING_H

#include <stdlib.h>

#include "solvers/ladders/jump_list.h"

/* Cells of one row, which the track crosses from the last to the first if `leftward`. */
struct stretch {
    const int32_t *cells;
    size_t length;
    bool leftward;
};

/* Both take a stretch of LANES or GROUP_SIZE cells, and a bit for each in the order of the track.
 * `copy_ends` returns the new tail, and may leave up to LANES entries of litter after it. */
ALWAYS_INLINE uint32_t find_jumps(struct stretch stretch);
ALWAYS_INLINE int32_t *copy_ends(struct stretch stretch, uint32_t jumps, int32_t *tail);

/* The part that starts `along` cells down the track. */
ALWAYS_INLINE struct stretch part_of(struct stretch whole, size_t along, size_t length) {
    const size_t first = whole.leftward ? whole.length - along - length : along;
    return (struct stretch){whole.cells + first, length, whole.leftward};
}

/* Lists the jumps in a stretch that starts at `position`, which need not line up with a group. */
ALWAYS_INLINE void mark_jumps(struct group *groups, size_t position, uint32_t jumps) {
    struct group *group = &groups[position / GROUP_SIZE];
    const uint64_t shifted = (uint64_t)jumps << position % GROUP_SIZE;
    group[0].jumps |= (uint32_t)shifted;
    group[1].jumps = (uint32_t)(shifted >> GROUP_SIZE);
}

/* The hardware cannot foresee a zigzag, so `next_row` is fetched meanwhile, always downward. */
ALWAYS_INLINE int32_t *list_row(struct stretch row, const int32_t *next_row, struct group *groups,
                                size_t position, int32_t *tail) {
    size_t along = 0;
    for (const int32_t *ahead = next_row + row.length; along + GROUP_SIZE <= row.length;
         along += GROUP_SIZE) {
        ahead -= GROUP_SIZE;
        __builtin_prefetch(ahead + GROUP_SIZE / 2);
        __builtin_prefetch(ahead);
        const struct stretch part = part_of(row, along, GROUP_SIZE);
        const uint32_t jumps = find_jumps(part);
        if (jumps) {
            tail = copy_ends(part, jumps, tail);
            mark_jumps(groups, position + along, jumps);
        }
    }
    if (along == row.length)
        return tail;
    uint32_t rest = 0;
    for (size_t next = along; next < row.length; next += LANES) {
        /* The last cells of the row are read together with some that are listed already. */
        const size_t listed = next + LANES > row.length ? next + LANES - row.length : 0;
        const struct stretch part = part_of(row, next - listed, LANES);
        const uint32_t jumps = find_jumps(part) >> listed;
        tail = copy_ends(part, jumps << listed, tail);
        rest |= jumps << (next - along);
    }
    mark_jumps(groups, position + along, rest);
    return tail;
}

/* Needs a board of at least LANES cells a side. */
static bool list_jumps(const struct board *board, struct jump_list *list) {
    const uint32_t size = (uint32_t)board->size;
    const size_t row_room = size + LANES;
    size_t room = board_cell_count(board) / 8 + 2 * row_room;
    list->ends = malloc(room * sizeof *list->ends);
    if (!list->ends)
        return false;
    int32_t *tail = list->ends;
    for (uint32_t rows_below = 0; rows_below < size; rows_below++) {
        const size_t count = (size_t)(tail - list->ends);
        if (count + row_room > room) {
            /* Enough for the case that the rest of the board is all jumps, but at most double. */
            const size_t most = count + (size_t)(size - rows_below) * size + LANES;
            room = 2 * room < most ? 2 * room : most;
            int32_t *ends = realloc(list->ends, room * sizeof *ends);
            if (!ends)
                return false;
            list->ends = ends;
            tail = ends + count;
        }
        const int32_t *row = board->cells + (size_t)(size - 1 - rows_below) * size;
        const int32_t *next_row = row == board->cells ? row : row - size;
        if (rows_below % 2 == 0)
            tail = list_row((struct stretch){row, size, false}, next_row, list->groups, (size_t)rows_below * size, tail);
        else
            tail = list_row((struct stretch){row, size, true}, next_row, list->groups, (size_t)rows_below * size, tail);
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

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

/* The hardware cannot foresee a zigzag, and one stream of addresses does not keep memory busy. So
 * the board is prefetched from its end in bands of several pages, which take turns. */
enum { PAGE_CELLS = 1024, BAND_PAGES = 8, BAND_CELLS = BAND_PAGES * PAGE_CELLS };

struct prefetcher {
    const int32_t *cells;
    size_t cell_count;
    size_t step; /* each fetches a group's worth of cells */
};

ALWAYS_INLINE void prefetch_next(struct prefetcher *prefetcher) {
    enum { BAND_STEPS = BAND_CELLS / GROUP_SIZE };
    const size_t step = prefetcher->step++;
    const size_t page = step % BAND_PAGES, in_page = step % BAND_STEPS / BAND_PAGES * GROUP_SIZE;
    const size_t from_end = (step / BAND_STEPS + 1) * BAND_CELLS - (page * PAGE_CELLS + in_page);
    if (from_end <= prefetcher->cell_count) {
        const int32_t *cells = prefetcher->cells + (prefetcher->cell_count - from_end);
        __builtin_prefetch(cells);
        __builtin_prefetch(cells + GROUP_SIZE / 2);
    }
}

struct listing {
    /* Rows do not line up with groups, so bits wait here until there is a group's worth. */
    uint64_t waiting;
    uint32_t waiting_count;
    uint32_t jumps_before;
    struct group *group; /* the next to be written */
    int32_t *tail;       /* of the ends */
    struct prefetcher prefetcher;
};

ALWAYS_INLINE void write_group(struct listing *listing) {
    const uint32_t jumps = (uint32_t)listing->waiting;
    *listing->group++ = (struct group){.jumps = jumps, .jumps_before = listing->jumps_before};
    listing->jumps_before += (uint32_t)__builtin_popcount(jumps);
    listing->waiting >>= GROUP_SIZE;
    prefetch_next(&listing->prefetcher);
}

ALWAYS_INLINE void list_row(struct listing *listing, struct stretch row) {
    size_t along = 0;
    for (; along + GROUP_SIZE <= row.length; along += GROUP_SIZE) {
        const struct stretch part = part_of(row, along, GROUP_SIZE);
        const uint64_t jumps = find_jumps(part);
        if (jumps) {
            listing->tail = copy_ends(part, (uint32_t)jumps, listing->tail);
            listing->waiting |= jumps << listing->waiting_count;
        }
        write_group(listing);
    }
    while (along < row.length) {
        /* The last cells of the row are read together with some that are listed already. */
        const uint32_t listed =
            along + LANES > row.length ? (uint32_t)(along + LANES - row.length) : 0;
        const struct stretch part = part_of(row, along - listed, LANES);
        const uint32_t jumps = find_jumps(part) >> listed;
        listing->tail = copy_ends(part, jumps << listed, listing->tail);
        listing->waiting |= (uint64_t)jumps << listing->waiting_count;
        listing->waiting_count += LANES - listed;
        along += LANES;
    }
    if (listing->waiting_count >= GROUP_SIZE) {
        listing->waiting_count -= GROUP_SIZE;
        write_group(listing);
    }
}

static size_t smaller_of(size_t one, size_t other) {
    return one < other ? one : other;
}

static bool list_jumps(const struct board *board, struct jump_list *list) {
    /* Room for an ordinary board at first, and for any small one. It never exceeds `most`. */
    const size_t size = (size_t)board->size, most = size * size + LANES;
    size_t room = smaller_of(most, most / 8 + 2048);
    list->ends = malloc(room * sizeof *list->ends);
    if (!list->ends)
        return false;
    /* Prefetching keeps a row and a band ahead, as either may be read from its far end. */
    struct listing listing = {
        .group = list->groups,
        .tail = list->ends,
        .prefetcher = {board->cells, size * size, (size + BAND_CELLS) / GROUP_SIZE}};
    for (size_t rows_below = 0; rows_below < size; rows_below++) {
        const size_t count = (size_t)(listing.tail - list->ends);
        if (count + size + LANES > room) {
            room = smaller_of(most, 2 * room);
            int32_t *ends = realloc(list->ends, room * sizeof *ends);
            if (!ends)
                return false;
            list->ends = ends;
            listing.tail = ends + count;
        }
        const int32_t *row = board->cells + (size - 1 - rows_below) * size;
        /* Two calls, so that each direction is compiled on its own. */
        if (rows_below % 2 == 0)
            list_row(&listing, (struct stretch){row, size, false});
        else
            list_row(&listing, (struct stretch){row, size, true});
    }
    while (listing.group <= list->groups + group_count(list))
        write_group(&listing);
    list->count = listing.jumps_before;
    return true;
}

#endif

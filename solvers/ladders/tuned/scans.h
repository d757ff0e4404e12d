/* The vector loops of the search from the goal, and of the test for walls. */
#ifndef SOLVERS_LADDERS_TUNED_SCANS_H
#define SOLVERS_LADDERS_TUNED_SCANS_H

#include "solvers/backends/vectors.h"
#include "solvers/ladders/tuned/tuned.h"

static bool list_ends(const struct end_list *list, int32_t *ends, uint32_t room) {
    enum { AHEAD = 4 * CHUNK_CELLS };
    const int32_t *cell = list->track.cells, *end = cell + list->track.last;
    uint32_t *start = list->starts;
    int32_t *tail = ends;
    for (; cell < end; start++) {
        *start = (uint32_t)(tail - ends);
        if (*start + CHUNK_CELLS > room)
            return false;
        if (end - cell < CHUNK_CELLS) {
            for (; end - cell >= CELL_LANES; cell += CELL_LANES)
                tail = append_positive(cell, tail);
            for (; cell < end; cell++) {
                *tail = *cell;
                tail += *cell != LADDERS_PLAIN;
            }
            continue;
        }
        const ptrdiff_t ahead = end - cell >= AHEAD + CHUNK_CELLS ? AHEAD : 0;
#pragma GCC unroll 4
        for (size_t line = 0; line < CHUNK_CELLS / CACHE_LINE_CELLS; line++) {
            __builtin_prefetch(cell + ahead);
#pragma GCC unroll 4
            for (size_t part = 0; part < CACHE_LINE_CELLS / CELL_LANES; part++, cell += CELL_LANES)
                tail = append_positive(cell, tail);
        }
    }
    *start = (uint32_t)(tail - ends);
    return true;
}

/* Inlined into a branch that gcc takes for rare, its loop would not be vectorised. */
__attribute__((noinline)) static uint32_t highest_of(const int32_t *values, uint32_t count) {
    const int32_t highest = extremes_of(values, count).high;
    return highest > 0 ? (uint32_t)highest : 0;
}

/* A bit for each match among some vectors of values. Most blocks have none. */
ALWAYS_INLINE uint64_t find_in_block(const int32_t *values, struct keys keys) {
    enum { PARTS = 4 };
    cell_vector shifted[PARTS], matches[PARTS] = {0};
#pragma GCC unroll 4
    for (size_t part = 0; part < PARTS; part++)
        shifted[part] = load_cells(values + part * CELL_LANES) >> keys.shift;
    for (uint32_t key = 0; key < keys.count; key++)
#pragma GCC unroll 4
        for (size_t part = 0; part < PARTS; part++)
            matches[part] |= shifted[part] == keys.keys[key];
    uint64_t found = 0;
    if (nonzero_cells(matches[0] | matches[1] | matches[2] | matches[3]))
#pragma GCC unroll 4
        for (size_t part = 0; part < PARTS; part++)
            found |= (uint64_t)nonzero_cells(matches[part]) << part * CELL_LANES;
    return found;
}

static uint32_t find_keys(const int32_t *values, uint32_t count, struct keys keys, uint32_t *found,
                          uint32_t room) {
    enum { BLOCK = 4 * CELL_LANES };
    uint32_t total = 0;
    for (uint32_t first = 0; first < count; first += BLOCK) {
        const int32_t *block = values + first;
        int32_t padded[BLOCK];
        if (count - first < BLOCK) {
            memset(padded, 0xff, sizeof padded);
            block = memcpy(padded, block, (count - first) * sizeof *padded);
        }
        for (uint64_t bits = find_in_block(block, keys); bits; bits &= bits - 1) {
            if (total == room)
                return total;
            found[total++] = first + (uint32_t)__builtin_ctzll(bits);
        }
    }
    return total;
}

#endif

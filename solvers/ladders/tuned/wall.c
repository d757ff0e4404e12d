/* Proves a board unsolvable without searching it.
 *
 * Suppose that the player can stand on every square up to `reach`. One more roll then gets no
 * farther than the plain squares among the next six, and the ends of the jumps that start up to
 * there. If none of those lies beyond `reach`, the player never does: the six are a wall. Otherwise
 * the farthest is the next `reach`. */
#include "solvers/ladders/tuned/tuned.h"

/* Where no ladder is long, `reach` creeps, and the proof would cost as much as the search. */
enum { LEAST_STEPS = 24, CELLS_PER_STEP = 4096 };

/* Among `count` cells from `first` on. Whole chunks are shorter in the list. */
static uint32_t highest_end(const struct ladders_kernels *kernels, const struct end_list *list,
                            uint32_t first, uint32_t count) {
    const int32_t *cells = list->track.cells;
    const uint32_t low = (first + CHUNK_CELLS - 1) / CHUNK_CELLS;
    const uint32_t high = (first + count) / CHUNK_CELLS;
    if (low >= high)
        return kernels->highest(cells + first, count);
    return larger_of(
        kernels->highest(list->ends + list->starts[low], list->starts[high] - list->starts[low]),
        larger_of(kernels->highest(cells + first, low * CHUNK_CELLS - first),
                  kernels->highest(cells + high * CHUNK_CELLS, (first + count) % CHUNK_CELLS)));
}

/* Among the squares after `seen`, up to `end`: parts of two rows, and the whole rows between. */
static uint32_t highest_end_between(const struct ladders_kernels *kernels,
                                    const struct end_list *list, uint32_t seen, uint32_t end) {
    const struct track *track = &list->track;
    uint32_t highest = 0;
    while (seen < end) {
        const struct place place = place_of(track, seen + 1);
        uint32_t count = smaller_of(end - seen, place.rest_of_row);
        uint32_t first = (uint32_t)(place.cell - track->cells) - (place.leftward ? count - 1 : 0);
        if (count == track->size) {
            count = (end - seen) / track->size * track->size;
            first = track->last - seen - count;
        }
        highest = larger_of(highest, highest_end(kernels, list, first, count));
        seen += count;
    }
    return highest;
}

bool ladders_is_walled_off(const struct ladders_kernels *kernels, const struct end_list *list) {
    const struct track *track = &list->track;
    uint32_t steps = LEAST_STEPS + track->last / CELLS_PER_STEP;
    for (uint32_t reach = 1, seen = 0; steps > 0 && reach + LADDERS_DIE < track->last; steps--) {
        uint32_t plain = reach + LADDERS_DIE;
        while (plain > reach && jump_on(track, plain) != LADDERS_PLAIN)
            plain--;
        const uint32_t end = highest_end_between(kernels, list, seen, reach + LADDERS_DIE);
        if (larger_of(plain, end) == reach)
            return true;
        seen = reach + LADDERS_DIE;
        reach = larger_of(plain, end);
    }
    return false;
}

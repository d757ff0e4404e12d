/* Proves a board unsolvable without searching it.
 *
 * Six jumps in a row are a wall: no roll from below gets over it. If every jump that starts below
 * the wall or on it also ends below it, the player never stands anywhere else. Ending on the wall
 * is not enough, as the end of a jump is not looked at. */
#include "solvers/ladders/jump_list.h"

static uint32_t larger_of(uint32_t one, uint32_t other) {
    return one > other ? one : other;
}

/* A bit for each position of the group at which a wall starts. */
static uint32_t walls_in(const struct group *group) {
    const uint64_t jumps = jumps_from(group);
    const uint64_t pairs = jumps & jumps >> 1;
    return (uint32_t)(pairs & pairs >> 2 & pairs >> 4);
}

/* A wall that starts at position p has square p just below it. So a jump that ends on square e
 * rules out the walls that it precedes, up to position e - 1, and the scan skips them. */
bool ladders_is_walled_off(const struct jump_list *list) {
    uint32_t seen = 0, highest_end = 0; /* of the first `seen` jumps */
    uint32_t position = 0;
    while (list->groups[position / GROUP_SIZE].jumps_before + LADDERS_DIE <= list->count) {
        const struct group *group = &list->groups[position / GROUP_SIZE];
        const uint32_t group_start = position - position % GROUP_SIZE;
        const uint32_t walls = walls_in(group) & UINT32_MAX << position % GROUP_SIZE;
        if (!walls) {
            position =
                larger_of(group_start + GROUP_SIZE, (uint32_t)list->ends[group->jumps_before]);
            continue;
        }
        const uint32_t offset = (uint32_t)__builtin_ctz(walls);
        const uint32_t through_wall =
            group->jumps_before + LADDERS_DIE +
            (uint32_t)__builtin_popcount(group->jumps & ((1U << offset) - 1));
        position = group_start + offset;
        for (; seen < through_wall && highest_end <= position; seen++)
            highest_end = larger_of(highest_end, (uint32_t)list->ends[seen]);
        if (highest_end <= position)
            return true;
        position = highest_end;
    }
    return false;
}

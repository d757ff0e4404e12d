/* Proves a board unsolvable without searching it.
 *
 * Six jumps in a row are a wall: no roll from below gets over it. If every jump that starts below
 * the wall or on it also ends below it, the player never stands anywhere else. Ending on the wall
 * is not enough, as the end of a jump is not looked at. */
#include "solvers/ladders/jump_list.h"

/* A bit for each position of the group at which a wall starts. */
static uint32_t walls_in(const struct group *group) {
    const uint64_t jumps = jumps_from(group);
    const uint64_t pairs = jumps & jumps >> 1;
    return (uint32_t)(pairs & pairs >> 2 & pairs >> 4);
}

bool ladders_is_walled_off(const struct jump_list *list) {
    int32_t highest_end = 0; /* of the first `seen` jumps */
    uint32_t seen = 0;
    for (uint32_t index = 0; list->groups[index].jumps_before + LADDERS_DIE <= list->count;) {
        const struct group *group = &list->groups[index];
        for (uint32_t walls = walls_in(group); walls; walls &= walls - 1) {
            const uint32_t offset = (uint32_t)__builtin_ctz(walls);
            const int32_t below_wall = (int32_t)(index * GROUP_SIZE + offset); /* a square */
            const uint32_t through_wall =
                group->jumps_before + LADDERS_DIE +
                (uint32_t)__builtin_popcount(group->jumps & ((1U << offset) - 1));
            for (; seen < through_wall && highest_end <= below_wall; seen++)
                if (list->ends[seen] > highest_end)
                    highest_end = list->ends[seen];
            if (highest_end <= below_wall)
                return true;
        }
        /* The next jump starts no later than any wall still to come, so a wall must be past its
         * end. */
        const uint32_t past_end = (uint32_t)list->ends[group->jumps_before] / GROUP_SIZE;
        index = past_end > index ? past_end : index + 1;
    }
    return false;
}

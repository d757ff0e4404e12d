/* The forward search over a jump list. It is compiled once for each instruction set. */
#ifndef SOLVERS_LADDERS_ADVANCE_H
#define SOLVERS_LADDERS_ADVANCE_H

#include <string.h>

#include "solvers/ladders/jump_list.h"

/* The highest roll in a set of rolls. The instruction for it is slow on AMD processors. */
static const uint8_t highest_roll[ALL_ROLLS + 1] = {
    0, 1, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5,
    6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6};

/* Appends the successors of `square` to `tail`, and returns the new tail.
 *
 * Positions are rolled onto six in a row, so earlier turns can only have covered the two ends of
 * this turn's six. The fresh ones are therefore consecutive, and so are their jumps in the list:
 * one copy of fixed length takes them all. */
ALWAYS_INLINE int32_t *take_turn(const struct jump_list *list, uint32_t square, int32_t *tail) {
    struct group *group = &list->groups[square / GROUP_SIZE];
    const uint32_t offset = square % GROUP_SIZE;
    const uint64_t rolls = (uint64_t)ALL_ROLLS << offset, jumps = jumps_from(group);
    const uint64_t fresh = rolls & ~(group[0].rolled | (uint64_t)group[1].rolled << GROUP_SIZE);
    group[0].rolled |= (uint32_t)rolls;
    group[1].rolled |= (uint32_t)(rolls >> GROUP_SIZE);

    const uint64_t below_fresh = (fresh - 1) & ~fresh;
    const int32_t *ends = list->ends + group->jumps_before;
    memcpy(tail, ends + __builtin_popcountll(jumps & below_fresh), LANES * sizeof *tail);
    tail += __builtin_popcountll(jumps & fresh);

    const uint64_t plain = (fresh & ~jumps) >> offset;
    *tail = (int32_t)(square + highest_roll[plain]);
    return tail + (plain != 0);
}

/* Moves a level's only square on by sixes, over the groups that hold nothing but fresh plain
 * squares, and returns the rolls that it takes. Those groups are marked, so none is crossed twice. */
ALWAYS_INLINE int32_t cross_plain_run(const struct jump_list *list, int32_t *square) {
    const uint32_t from = (uint32_t)*square, final = ((uint32_t)list->last - 1) / GROUP_SIZE;
    struct group *groups = list->groups;
    uint32_t index = from / GROUP_SIZE;
    if ((groups[index].jumps | groups[index].rolled) >> from % GROUP_SIZE)
        return 0;
    const uint32_t first = index++;
    while (index < final && !(groups[index].jumps | groups[index].rolled))
        index++;
    if (index == first + 1)
        return 0;
    const uint32_t rolls = (index * GROUP_SIZE - from) / LADDERS_DIE;
    const uint32_t to = from + rolls * LADDERS_DIE;
    groups[first].rolled |= UINT32_MAX << from % GROUP_SIZE;
    for (index = first + 1; index < to / GROUP_SIZE; index++)
        groups[index].rolled = UINT32_MAX;
    groups[index].rolled |= (1U << to % GROUP_SIZE) - 1;
    *square = (int32_t)to;
    return (int32_t)rolls;
}

/* A turn may overshoot the last square. That counts as standing on it, which a lower roll would. */
static int32_t advance(const struct jump_list *shared_list, struct level *shared_level,
                       uint32_t limit) {
    /* Copies stay in registers, as no store in the loop can change them. */
    const struct jump_list list = *shared_list;
    struct level level = *shared_level;
    while (level.width <= limit) {
        if (level.width == 0)
            return SOLVE_NO_PATH;
        if (level.width == 1 && level.squares[0] < list.last)
            level.rolls += cross_plain_run(&list, level.squares);
        int32_t *tail = level.spare;
        for (const int32_t *head = level.squares, *end = head + level.width; head < end; head++) {
            if (*head >= list.last)
                return level.rolls;
            tail = take_turn(&list, (uint32_t)*head, tail);
        }
        level = (struct level){.rolls = level.rolls + 1,
                               .width = (uint32_t)(tail - level.spare),
                               .squares = level.spare,
                               .spare = level.squares};
    }
    *shared_level = level;
    return LADDERS_UNDECIDED;
}

#endif

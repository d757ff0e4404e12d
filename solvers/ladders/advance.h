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

/* Moves a level's only square on by sixes, while the groups ahead hold nothing but fresh plain
 * positions, and returns the rolls that it takes. It stops short of the last square's group. */
ALWAYS_INLINE int32_t cross_plain_run(const struct jump_list *list, int32_t *square) {
    const uint32_t from = (uint32_t)*square;
    struct group *group = &list->groups[from / GROUP_SIZE];
    const struct group *final = &list->groups[group_count(list) - 1];
    uint32_t crossed = UINT32_MAX << from % GROUP_SIZE;
    if (group == final || (group->jumps | group->rolled) & crossed)
        return 0;
    for (; group + 1 < final && !(group[1].jumps | group[1].rolled); group++) {
        group->rolled |= crossed;
        crossed = UINT32_MAX;
    }
    const uint32_t run_end = (uint32_t)(group - list->groups + 1) * GROUP_SIZE;
    const uint32_t left_over = (run_end - from) % LADDERS_DIE;
    group->rolled |= crossed & UINT32_MAX >> left_over;
    *square = (int32_t)(run_end - left_over);
    return (int32_t)((run_end - from) / LADDERS_DIE);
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
    return SOLVE_UNDECIDED;
}

#endif

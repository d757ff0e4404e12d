/* The board boiled down to its jumps, and the state of a search over them.
 *
 * Here a position is a square number less one, so a player on square s rolls onto positions s to
 * s + 5. Positions come in groups of 32. A bit for each says whether it holds a jump, and `ends`
 * lists where the jumps lead, in the order of the track: the jump at a position is found by
 * counting the bits before it. */
#ifndef SOLVERS_LADDERS_JUMP_LIST_H
#define SOLVERS_LADDERS_JUMP_LIST_H

#include "solvers/ladders/ladders.h"
#include "solvers/ladders/roll_once.h"

enum {
    GROUP_SIZE = 32,
    ALL_ROLLS = (1 << LADDERS_DIE) - 1,
    /* Lists are read and written this many entries at a time, so each has that many to spare. */
    LANES = 8
};

struct group {
    uint32_t jumps;
    uint32_t rolled; /* positions that the forward search has rolled onto */
    uint32_t jumps_before;
};

struct jump_list {
    int32_t last; /* the last square */
    uint32_t count;
    int32_t *ends;        /* squares */
    struct group *groups; /* plain past the end of the track, to the end of a spare group */
};

/* The squares on which the search stands after `rolls` rolls. Each square leaves at most one plain
 * successor and each jump is taken once, so there is never more than one, plus one for each jump.
 */
struct level {
    int32_t rolls;
    uint32_t width;
    int32_t *squares;
    int32_t *spare; /* as large as `squares`, and free for any use between calls of `advance` */
};

/* The two hot loops, compiled once for each instruction set. */
struct kernels {
    /* Fills in the groups and allocates the ends, for a board of at least LANES cells a side.
     * Fails only for want of memory. */
    bool (*list_jumps)(const struct board *board, struct jump_list *list);
    /* Searches on, and returns the answer, or SOLVE_UNDECIDED at a level wider than `limit`. */
    int32_t (*advance)(const struct jump_list *list, struct level *level, uint32_t limit);
};

extern const struct kernels ladders_kernels_portable, ladders_kernels_avx2;

static inline const struct kernels *best_kernels(void) {
    return AVX2_OR_PORTABLE(&ladders_kernels_avx2, &ladders_kernels_portable);
}

/* Finds the answer from a level that holds square 1 alone. */
typedef int32_t list_search(const struct kernels *kernels, const struct jump_list *list,
                            struct level *level);

/* Lists the jumps, runs the search, and frees everything. A tiny board goes to `roll-once`. */
int32_t ladders_search_list(const struct board *board, const struct kernels *kernels,
                            list_search *search);

list_search ladders_search_both_ends;

/* True only if a wall of jumps makes the board unsolvable. */
bool ladders_is_walled_off(const struct jump_list *list);

/* The groups that hold the track. */
static inline uint32_t group_count(const struct jump_list *list) {
    return ((uint32_t)list->last + GROUP_SIZE - 1) / GROUP_SIZE;
}

/* A group's bits with those of the next one above them, as a turn can straddle two groups. */
ALWAYS_INLINE uint64_t jumps_from(const struct group *group) {
    return group[0].jumps | (uint64_t)group[1].jumps << GROUP_SIZE;
}

#endif

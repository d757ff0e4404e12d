/* `two-ended`: stop the forward search while its levels are narrow, and meet it from the goal.
 *
 * Where jumps lead anywhere, each level is wider than the last by a steady factor, so the last few
 * levels are most of the work. A backward level needs the jumps that end on given squares. It finds
 * them with at most one scan of the jump list, which is cheaper than building a reverse index.
 *
 * Say that the forward search has made f rolls without winning before the last. A position is a
 * k-target if rolling onto it leaves at most k rolls to go. The f-th roll of a best path of f + k
 * rolls is onto a k-target, and a k-target that has been rolled onto gives a path no longer than
 * that. So the least k for which the two searches share a position gives the answer.
 *
 * The backward search is bounded in depth and in width. If it runs into a bound, it is dropped, and
 * tried again from a wider forward level. No level is wider than the list is long, but for one
 * square, so there are at most three tries and the time stays linear. */
#include <stdlib.h>

#include "solvers/ladders/jump_list.h"
#include "solvers/ladders/variants.h"

enum {
    JUMPS_PER_TURN = 24, /* a forward turn costs about as much as scanning this many jumps */
    LEAST_WIDTH = 256,   /* a forward level narrower than this is cheaper than setting out */
    MOST_LEVELS = 24,
    WIDENING = 4, /* of the forward search, after a backward one is dropped */
    ZONE_COUNT = 8192
};

struct backward {
    const struct jump_list *list;
    uint32_t *near; /* a bit for each position from which the goal is within the rolls made */
    /* The same set, coarse enough for the first-level cache: square s is in zone s >> zone_shift.
     */
    bool zones[ZONE_COUNT];
    uint32_t zone_shift;
    /* Where in the list eight jumps start of which one ends in a zone. Good until a zone is added.
     */
    uint32_t *suspects;
    uint32_t suspect_count;
    bool has_new_zone;
    /* A queue of positions, with k-targets before (k + 1)-targets. */
    int32_t *targets;
    uint32_t head, tail, room;
};

static bool has_bit(uint32_t bits, uint32_t position) {
    return bits >> position % GROUP_SIZE & 1;
}

static bool is_near(const struct backward *search, uint32_t position) {
    return has_bit(search->near[position / GROUP_SIZE], position);
}

static void add_target(struct backward *search, uint32_t position) {
    if (search->tail < search->room)
        search->targets[search->tail++] = (int32_t)position;
}

static void add_near(struct backward *search, uint32_t position) {
    search->near[position / GROUP_SIZE] |= 1U << position % GROUP_SIZE;
    bool *zone = &search->zones[(position + 1) >> search->zone_shift];
    search->has_new_zone |= !*zone;
    *zone = true;
    if (!has_bit(search->list->groups[position / GROUP_SIZE].jumps, position))
        add_target(search, position);
}

/* Where the jump with this index in the list starts. */
static uint32_t position_of_jump(const struct jump_list *list, uint32_t index) {
    uint32_t low = 0;
    for (uint32_t span = group_count(list); span > 1; span -= span / 2)
        low += list->groups[low + span / 2].jumps_before <= index ? span / 2 : 0;
    uint32_t jumps = list->groups[low].jumps;
    for (uint32_t before = list->groups[low].jumps_before; before < index; before++)
        jumps &= jumps - 1;
    return low * GROUP_SIZE + (uint32_t)__builtin_ctz(jumps);
}

static void add_near_jumps_among(struct backward *search, uint32_t first, uint32_t end) {
    for (uint32_t index = first; index < end && search->tail < search->room; index++)
        if (is_near(search, (uint32_t)search->list->ends[index] - 1))
            add_target(search, position_of_jump(search->list, index));
}

static void find_suspects(struct backward *search) {
    const int32_t *ends = search->list->ends;
    const uint32_t count = search->list->count, shift = search->zone_shift;
    uint32_t *suspect = search->suspects;
    for (size_t index = 0; index + LANES <= count; index += LANES) {
        bool in_zone = false;
#pragma GCC unroll 8
        for (size_t lane = 0; lane < LANES; lane++)
            in_zone |= search->zones[(uint32_t)ends[index + lane] >> shift];
        if (in_zone)
            *suspect++ = (uint32_t)index;
    }
    search->suspect_count = (uint32_t)(suspect - search->suspects);
    search->has_new_zone = false;
}

/* Those that an earlier level found are queued again, which does no harm. */
static void add_near_jumps(struct backward *search) {
    if (search->has_new_zone)
        find_suspects(search);
    for (uint32_t index = 0; index < search->suspect_count; index++)
        add_near_jumps_among(search, search->suspects[index], search->suspects[index] + LANES);
    const uint32_t count = search->list->count;
    add_near_jumps_among(search, count - count % LANES, count);
}

static bool meets_forward_search(const struct backward *search) {
    for (uint32_t index = search->head; index < search->tail; index++) {
        const uint32_t position = (uint32_t)search->targets[index];
        if (has_bit(search->list->groups[position / GROUP_SIZE].rolled, position))
            return true;
    }
    return false;
}

/* Adds the positions one roll before the newest targets, and tells whether any was new. None falls
 * off the track: a target within a roll of the start would have met the forward search. */
static bool roll_back(struct backward *search) {
    bool grew = false;
    for (const uint32_t end = search->tail; search->head < end; search->head++) {
        const uint32_t target = (uint32_t)search->targets[search->head];
        for (uint32_t roll = 1; roll <= LADDERS_DIE; roll++) {
            if (!is_near(search, target - roll)) {
                add_near(search, target - roll);
                grew = true;
            }
        }
    }
    return grew;
}

static int32_t meet(struct backward *search, int32_t rolls) {
    add_near(search, (uint32_t)search->list->last - 1);
    for (int32_t back = 0; back < MOST_LEVELS; back++) {
        /* Most targets are plain, and if one of those meets, no scan is needed. */
        if (!meets_forward_search(search))
            add_near_jumps(search);
        if (meets_forward_search(search))
            return rolls + back;
        if (search->tail == search->room)
            break;
        if (!roll_back(search))
            return SOLVE_NO_PATH;
    }
    return SOLVE_UNDECIDED;
}

static int32_t search_backward(const struct jump_list *list, const struct level *level) {
    struct backward search = {.list = list,
                              .near = calloc(group_count(list), sizeof *search.near),
                              .suspects =
                                  malloc((list->count / LANES + 1) * sizeof *search.suspects),
                              .targets = level->spare,
                              .room = level->width};
    while (list->last >> search.zone_shift >= ZONE_COUNT)
        search.zone_shift++;
    const int32_t answer =
        search.near && search.suspects ? meet(&search, level->rolls) : SOLVE_NO_MEMORY;
    free(search.near);
    free(search.suspects);
    return answer;
}

int32_t ladders_search_both_ends(const struct kernels *kernels, const struct jump_list *list,
                                 struct level *level) {
    for (uint32_t limit = LEAST_WIDTH + list->count / JUMPS_PER_TURN;; limit *= WIDENING) {
        int32_t answer = kernels->advance(list, level, limit);
        if (answer == SOLVE_UNDECIDED)
            answer = search_backward(list, level);
        if (answer != SOLVE_UNDECIDED)
            return answer;
    }
}

int32_t ladders_two_ended(const struct board *board) {
    return ladders_search_list(board, best_kernels(), ladders_search_both_ends);
}

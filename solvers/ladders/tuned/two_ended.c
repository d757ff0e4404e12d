/* `two-ended`: meet the forward search from the goal, before its widest levels.
 *
 * Where jumps lead anywhere, each level is wider than the last by a steady factor, so the last few
 * levels are most of the work. A backward level needs the jumps that end on given squares. It finds
 * them by scanning a list of all ends, which is cheaper than building a reverse index.
 *
 * Say that the forward search has made f rolls without winning before the last. A square is a
 * k-target if rolling onto it leaves k rolls to go. The f-th roll of a best path of f + k rolls is
 * onto a k-target, and a k-target that has been rolled onto gives a path no longer than that. So
 * the least k for which the two searches share a square gives the answer. That holds with only some
 * of the k-targets known, if all nearer ones are.
 *
 * The two take turns, and the backward one spends only a share of the forward one's effort. */
#include <stdlib.h>
#include <string.h>

#include "solvers/ladders/tuned/tuned.h"

enum {
    ZONE_SHIFT = 5, /* one scan finds the jumps into 32 squares, which serves several levels */
    MOST_ZONES = 64,
    MOST_SUSPECTS = 1024,
    MOST_TARGETS = 1024,
    /* Costs are counted in comparisons of a value with a key. */
    COMPARISONS_PER_EFFORT = 128,
    COMPARISONS_PER_STEP = 128, /* of scalar code */
    SAMPLES = 64
};

struct backward {
    const struct ladders_kernels *kernels;
    struct end_list list;
    uint64_t *near; /* the squares from which the goal is within `depth` rolls */
    int32_t depth;
    bool has_jumps; /* the targets of this depth include those that are jumps */
    bool is_full;   /* something did not fit, so it can go no deeper */
    uint64_t cost;

    /* In order of depth. Those from `head` on have not been rolled back from. */
    uint32_t head, target_count;
    struct target {
        uint32_t square;
        int32_t depth;
    } targets[MOST_TARGETS];

    /* The zones that hold a near square, and the indices of the jumps into those scanned so far. */
    uint32_t zone_count, scanned_zones, suspect_count;
    int32_t zones[MOST_ZONES];
    uint32_t suspects[MOST_SUSPECTS];
};

static void add_target(struct backward *search, uint32_t square) {
    search->cost += COMPARISONS_PER_STEP;
    search->is_full |= search->target_count == MOST_TARGETS;
    if (!search->is_full)
        search->targets[search->target_count++] = (struct target){square, search->depth};
}

static void add_near(struct backward *search, uint32_t square) {
    const uint32_t zone = square >> ZONE_SHIFT, first = zone << ZONE_SHIFT;
    if ((uint32_t)(search->near[first / WORD_BITS] >> first % WORD_BITS) == 0) {
        search->is_full |= search->zone_count == MOST_ZONES;
        if (!search->is_full)
            search->zones[search->zone_count++] = (int32_t)zone;
    }
    add_square(search->near, square);
    if (jump_on(&search->list.track, square) == LADDERS_PLAIN)
        add_target(search, square);
}

static uint32_t end_count(const struct end_list *list) {
    return list->starts[list->chunks];
}

static uint64_t cost_of_scan(const struct backward *search) {
    const uint32_t zones = search->zone_count - search->scanned_zones;
    return zones ? (uint64_t)end_count(&search->list) * (zones + 2) : 0;
}

static void scan_new_zones(struct backward *search) {
    const struct keys zones = {search->zones + search->scanned_zones,
                               search->zone_count - search->scanned_zones, ZONE_SHIFT};
    search->cost += cost_of_scan(search);
    search->scanned_zones = search->zone_count;
    search->suspect_count += search->kernels->find_keys(
        search->list.ends, end_count(&search->list), zones,
        search->suspects + search->suspect_count, MOST_SUSPECTS - search->suspect_count);
    search->is_full |= search->suspect_count == MOST_SUSPECTS;
}

/* The list does not say where a jump starts, so the cells of its chunk are searched for its end. */
static void add_jump(struct backward *search, uint32_t index) {
    const struct end_list *list = &search->list;
    uint32_t chunk = 0;
    for (uint32_t span = list->chunks; span > 1; span -= span / 2)
        chunk += list->starts[chunk + span / 2] <= index ? span / 2 : 0;
    const uint32_t first = chunk * CHUNK_CELLS, size = list->track.size;
    uint32_t found[CHUNK_CELLS];
    const uint32_t count = search->kernels->find_keys(
        list->track.cells + first, smaller_of(CHUNK_CELLS, list->track.last - first),
        (struct keys){&list->ends[index], 1, 0}, found, CHUNK_CELLS);
    search->cost += 8 * CHUNK_CELLS;
    for (uint32_t each = 0; each < count; each++) {
        const uint32_t at = first + found[each];
        const struct cell cell = {(int32_t)(at / size), (int32_t)(at % size)};
        add_target(search, (uint32_t)ladders_square_of((int32_t)size, cell));
    }
}

static bool can_spend(const struct backward *search, const struct forward *forward, uint64_t cost) {
    return !search->is_full && (search->cost + cost) * search->kernels->pass_price <=
                                   (uint64_t)forward->effort * COMPARISONS_PER_EFFORT;
}

/* Makes targets of the jumps that end on a near square. It may have to be called again. */
static void add_near_jumps(struct backward *search, const struct forward *forward) {
    if (search->scanned_zones < search->zone_count)
        scan_new_zones(search);
    search->cost += (uint64_t)search->suspect_count * COMPARISONS_PER_STEP / 4;
    for (uint32_t index = search->suspect_count; index-- > 0;) {
        if (has_square(search->near, (uint32_t)search->list.ends[search->suspects[index]])) {
            if (!can_spend(search, forward, 0))
                return;
            add_jump(search, search->suspects[index]);
            search->suspects[index] = search->suspects[--search->suspect_count];
        }
    }
    search->has_jumps = true;
}

/* Adds the squares one roll before the newest targets. None falls off the track: a target within a
 * roll of the start would have met the forward search. */
static void roll_back(struct backward *search) {
    search->depth++;
    search->has_jumps = false;
    for (const uint32_t end = search->target_count; search->head < end; search->head++)
        for (uint32_t roll = 1; roll <= LADDERS_DIE; roll++)
            if (!has_square(search->near, search->targets[search->head].square - roll))
                add_near(search, search->targets[search->head].square - roll);
}

/* Goes as deep as the forward search has paid for. */
static int32_t deepen(struct backward *search, const struct forward *forward) {
    for (uint32_t checked = 0;;) {
        for (; checked < search->target_count; checked++)
            if (has_square(forward->rolled, search->targets[checked].square))
                return forward->rolls + search->targets[checked].depth;
        if (!can_spend(search, forward, cost_of_scan(search)))
            return SOLVE_UNDECIDED;
        if (!search->has_jumps)
            add_near_jumps(search, forward);
        else if (search->head == search->target_count)
            return SOLVE_NO_PATH;
        else
            roll_back(search);
    }
}

static int32_t take_turns(struct backward *search, struct forward *forward) {
    search->depth = 0;
    search->has_jumps = search->is_full = false;
    search->cost = 0;
    search->head = search->target_count = 0;
    search->zone_count = search->scanned_zones = search->suspect_count = 0;
    memset(search->near, 0, forward->words * sizeof *search->near);
    add_near(search, forward->track.last);
    int32_t answer = SOLVE_UNDECIDED;
    while (answer == SOLVE_UNDECIDED && (answer = deepen(search, forward)) == SOLVE_UNDECIDED)
        answer = search->kernels->advance(forward, 0, forward->effort + forward->effort / 8 + 1);
    return answer;
}

/* Ample for what a sample of the cells suggests. None if a list would save too little over scanning
 * the board itself, which is also what happens if the room runs out. */
static uint32_t room_for_ends(const struct track *track) {
    const uint32_t stride = track->last / SAMPLES;
    uint32_t jumps = 0;
    for (uint32_t sample = 0; sample < SAMPLES; sample++)
        jumps += track->cells[sample * stride] != LADDERS_PLAIN;
    if (jumps > SAMPLES / 2)
        return 0;
    return stride * smaller_of(jumps + jumps / 2 + SAMPLES / 8, SAMPLES * 5 / 8) + CHUNK_CELLS;
}

int32_t ladders_meet(const struct ladders_kernels *kernels, struct forward *forward,
                     bool test_walls) {
    const struct track track = forward->track;
    const uint32_t chunks = (track.last + CHUNK_CELLS - 1) / CHUNK_CELLS;
    const uint32_t room = room_for_ends(&track);
    struct backward *search = malloc(sizeof *search + forward->words * sizeof *search->near +
                                     (chunks + 1 + room) * sizeof(int32_t));
    if (!search)
        return SOLVE_NO_MEMORY;
    search->kernels = kernels;
    search->near = (uint64_t *)(search + 1);
    uint32_t *starts = (uint32_t *)(search->near + forward->words);
    int32_t *ends = (int32_t *)(starts + chunks + 1);
    search->list = (struct end_list){track, ends, starts, chunks};
    if (!kernels->list_ends(&search->list, ends, room)) {
        search->list.ends = track.cells;
        for (uint32_t chunk = 0; chunk <= chunks; chunk++)
            starts[chunk] = smaller_of(chunk * CHUNK_CELLS, track.last);
    }
    const int32_t answer = test_walls && ladders_is_walled_off(kernels, &search->list)
                               ? SOLVE_NO_PATH
                               : take_turns(search, forward);
    free(search);
    return answer;
}

/* The parts of `tuned`, and the state that they share. */
#ifndef SOLVERS_LADDERS_TUNED_TUNED_H
#define SOLVERS_LADDERS_TUNED_TUNED_H

#include "solvers/ladders/tuned/track.h"

enum {
    ALL_ROLLS = (1 << LADDERS_DIE) - 1,
    /* Lists and sets are read and written by the vector, so each has this much to spare. */
    SPARE_ENTRIES = 16,
    SPARE_WORDS = 8,
    CHUNK_CELLS = 256,
    LEAST_PATIENCE = 3,
    TINY_SIZE = 7, /* up to here a row does not fill a vector */
    SMALL_SIZE = 49
};

/* Words of a set of squares, from `first` up to, but not including, `end`. */
struct window {
    uint32_t first, end;
};

/* A bit for each of 64 words, from `first` on, in which a sweep hit a jump. */
struct hit_block {
    uint64_t words;
    uint32_t first;
};

/* The search from the start. Its level, the squares on which it stands after `rolls` rolls, is
 * those in the queue and those in the set `standing`. */
struct forward {
    struct track track;
    int32_t rolls;
    uint32_t width; /* of the queue */
    uint32_t crowd; /* a longer queue must move into the set, or its successors might not fit */
    int32_t *queue, *spare;
    struct window window; /* `standing` is empty outside it */

    /* Sets of `words` words. All but the first two are cleared when they are first needed.
     * Only thin.h and lone.h add to `queued`, so a square that it lacks may be queued twice. */
    uint64_t *rolled, *queued, *jumps, *standing, *hits;
    uint32_t words;
    struct hit_block *blocks;
    uint32_t listed; /* `jumps` is filled in up to this square, which ends a row */

    /* About how many squares the textbook search would have expanded by now, and how many turns
     * the last level was worth. All work beyond the turns themselves is paid for from these. */
    uint32_t effort, weight;
    uint32_t patience; /* levels of one square before lone.h has a try */
    bool is_thin;      /* the last level rolled onto few new plain squares */
};

/* Where the jumps end, in the order of the cells in memory. */
struct end_list {
    struct track track;
    const int32_t *ends; /* or the cells themselves, if there are too many jumps */
    uint32_t *starts;    /* the index in `ends` for each chunk of cells, and one past the last */
    uint32_t chunks;
};

/* A value matches if it is one of the keys once it is shifted right. */
struct keys {
    const int32_t *keys;
    uint32_t count, shift;
};

struct ladders_kernels {
    uint32_t pass_price; /* how many times the effort that a pass needs with AVX2 */
    int32_t (*solve_small)(const struct board *board, bool test_walls); /* but not tiny */
    /* Gives the answer, or SOLVE_UNDECIDED once both the weight and the effort have got so far. */
    int32_t (*advance)(struct forward *search, uint32_t weight, uint32_t effort);
    /* Fills in `starts`, and says whether there was room for the ends. */
    bool (*list_ends)(const struct end_list *list, int32_t *ends, uint32_t room);
    uint32_t (*highest)(const int32_t *values, uint32_t count); /* or 0 */
    /* Lists the indices of matches and counts them. It stops when `room` is used up. */
    uint32_t (*find_keys)(const int32_t *values, uint32_t count, struct keys keys, uint32_t *found,
                          uint32_t room);
};

/* Finishes a search that has made a roll. If `test_walls`, it tries that proof first. */
int32_t ladders_meet(const struct ladders_kernels *kernels, struct forward *forward,
                     bool test_walls);

/* True only if a wall of jumps makes the board unsolvable. */
bool ladders_is_walled_off(const struct ladders_kernels *kernels, const struct end_list *list);

#endif

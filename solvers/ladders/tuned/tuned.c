/* `tuned`, and its building blocks as solvers of their own. Each part is exact:
 *
 *   advance.h    searches from the start, and reads only what it reaches: `jump-list`;
 *   two_ended.c  meets it from the goal, once its levels are wide: `two-ended`;
 *   wall.c       tries, before that, to prove that there is no path: `tuned`.
 *
 * The last two read the whole board. They wait until the textbook search would have spent longer
 * than that takes, so no board makes `tuned` much the slower of the two. */
#include "solvers/ladders/tuned/tuned.h"

#include <stdlib.h>
#include <string.h>

#include "solvers/backend.h"
#include "solvers/ladders/variants.h"

enum {
    LEAST_MEETING_WEIGHT = 40,
    LEAST_MEETING_EFFORT = 128,
    CELLS_PER_WEIGHT = 2048,
    CELLS_PER_EFFORT = 64,
    LINE_BYTES = 64
};

enum parts { FORWARD_ALONE, BOTH_ENDS, BOTH_ENDS_AND_WALLS };

/* Gives the block to free, or NULL. It clears two bits a square, and touches little else. */
static void *start_forward(struct forward *search, const struct board *board) {
    enum { SETS = 5, LEAST_CROWD = 768 };
    const struct track track = track_of(board);
    /* The last word of each set is spare, and serves as the word before the next set. */
    const uint32_t words = (track.last / WORD_BITS / SPARE_WORDS + 3) * SPARE_WORDS;
    /* A turn queues up to six squares, and a sweep adds a block of words to a full queue. */
    const uint32_t crowd = larger_of(words / 2, LEAST_CROWD);
    const size_t room =
        larger_of(LADDERS_DIE * crowd, crowd + WORD_BITS * WORD_BITS) + SPARE_ENTRIES;
    const size_t blocks = words / WORD_BITS + 1;
    char *block = malloc(LINE_BYTES + SETS * sizeof(uint64_t) * words +
                         blocks * sizeof(struct hit_block) + 2 * room * sizeof(int32_t));
    if (!block)
        return NULL;
    uint64_t *sets = (uint64_t *)(block + -(uintptr_t)block % LINE_BYTES);
    search->track = track;
    search->rolls = 0;
    search->width = 1;
    search->crowd = crowd;
    search->window = (struct window){UINT32_MAX, 0};
    search->rolled = memset(sets, 0, 2 * sizeof *sets * words);
    search->queued = search->rolled + words;
    search->queued[-1] = UINT64_MAX; /* for count_dead_ends */
    search->jumps = search->queued + words;
    search->standing = search->jumps + words;
    search->hits = search->standing + words;
    search->words = words;
    search->blocks = (struct hit_block *)(search->hits + words);
    search->queue = (int32_t *)(search->blocks + blocks);
    search->spare = search->queue + room;
    search->listed = search->effort = search->weight = 0;
    search->patience = LEAST_PATIENCE;
    search->is_thin = false;
    search->queue[0] = 1;
    return block;
}

static int32_t solve(const struct backend *backend, const struct board *board, enum parts parts) {
    if (board->size <= TINY_SIZE)
        return ladders_roll_once(board);
    if (board->size <= SMALL_SIZE)
        return backend->ladders->solve_small(board, parts == BOTH_ENDS_AND_WALLS);
    struct forward search;
    void *block = start_forward(&search, board);
    if (!block)
        return SOLVE_NO_MEMORY;
    const uint32_t cells = search.track.last;
    const uint32_t weight =
        parts == FORWARD_ALONE ? UINT32_MAX : LEAST_MEETING_WEIGHT + cells / CELLS_PER_WEIGHT;
    const uint32_t effort =
        (LEAST_MEETING_EFFORT + cells / CELLS_PER_EFFORT) * backend->ladders->pass_price;
    int32_t answer = backend->ladders->advance(&search, weight, effort);
    if (answer == SOLVE_UNDECIDED)
        answer = ladders_meet(backend->ladders, &search, parts == BOTH_ENDS_AND_WALLS);
    free(block);
    return answer;
}

int32_t ladders_jump_list_on(const struct backend *backend, const struct board *board) {
    return solve(backend, board, FORWARD_ALONE);
}

int32_t ladders_two_ended_on(const struct backend *backend, const struct board *board) {
    return solve(backend, board, BOTH_ENDS);
}

int32_t ladders_tuned_on(const struct backend *backend, const struct board *board) {
    return solve(backend, board, BOTH_ENDS_AND_WALLS);
}

int32_t ladders_jump_list(const struct board *board) {
    return ladders_jump_list_on(backend_best(), board);
}

int32_t ladders_two_ended(const struct board *board) {
    return ladders_two_ended_on(backend_best(), board);
}

int32_t ladders_tuned_portable(const struct board *board) {
    return ladders_tuned_on(&backend_portable, board);
}

int32_t ladders_tuned(const struct board *board) {
    return ladders_tuned_on(backend_best(), board);
}

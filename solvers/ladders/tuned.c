/* `tuned`: the building blocks in order of cost, each one exact when it gives an answer.
 *
 * 1. A short `roll-once` search settles the boards that are won or lost near the start, for less
 *    than it would cost to read them.
 * 2. The jumps are listed, and a wall that nothing crosses settles the board (wall.c).
 * 3. The `two-ended` search does the rest. */
#include "solvers/ladders/jump_list.h"
#include "solvers/ladders/roll_once.h"
#include "solvers/ladders/variants.h"

enum {
    CELLS_PER_PROBE = 2048, /* the short search may queue one square for this many cells */
    LEAST_PROBE = 8         /* a shorter one is not worth its allocations */
};

static int32_t search(const struct kernels *kernels, const struct jump_list *list,
                      struct level *level) {
    return ladders_is_walled_off(list) ? SOLVE_NO_PATH
                                       : ladders_search_both_ends(kernels, list, level);
}

static int32_t solve(const struct board *board, const struct kernels *kernels) {
    const size_t budget = board_cell_count(board) / CELLS_PER_PROBE;
    const int32_t answer =
        budget < LEAST_PROBE ? SOLVE_UNDECIDED : ladders_roll_once_within(board, budget);
    return answer == SOLVE_UNDECIDED ? ladders_search_list(board, kernels, search) : answer;
}

int32_t ladders_tuned(const struct board *board) {
    return solve(board, best_kernels());
}

int32_t ladders_tuned_portable(const struct board *board) {
    return solve(board, &ladders_kernels_portable);
}

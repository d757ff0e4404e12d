/* `jump-list`: the search of `roll-once`, without the board and without branches.
 *
 * One vector pass lists the jumps in the order of the track (listing.h). After that a turn is a
 * few operations on bits and one copy out of that list, and a lone square crosses a run of plain
 * squares by arithmetic (advance.h). The levels are those of `roll-once`, so the
 * answer is the same. */
#include "solvers/ladders/jump_list.h"

#include <stdlib.h>

#include "solvers/ladders/variants.h"

int32_t ladders_search_list(const struct board *board, const struct kernels *kernels,
                            list_search *search) {
    /* A tiny board is solved before a list would pay off, and its rows may not fill a vector. */
    if (board_cell_count(board) <= LADDERS_TINY_CELLS)
        return ladders_roll_once(board);
    struct jump_list list = {.last = board->size * board->size};
    int32_t answer = SOLVE_NO_MEMORY;
    list.groups = malloc((group_count(&list) + 1) * sizeof *list.groups);
    if (list.groups && kernels->list_jumps(board, &list)) {
        const size_t room = (size_t)list.count + 1 + LANES;
        int32_t *squares = malloc(2 * room * sizeof *squares);
        if (squares) {
            squares[0] = 1;
            struct level level = {.width = 1, .squares = squares, .spare = squares + room};
            answer = search(kernels, &list, &level);
        }
        free(squares);
    }
    free(list.ends);
    free(list.groups);
    return answer;
}

static int32_t search_forward(const struct kernels *kernels, const struct jump_list *list,
                              struct level *level) {
    return kernels->advance(list, level, UINT32_MAX);
}

int32_t ladders_jump_list(const struct board *board) {
    return ladders_search_list(board, best_kernels(), search_forward);
}

/* The one search behind the 16 factorial variants of `rotations`, and their twins.
 *
 * A 2D state is the tail's row and column, and each look at the board checks the bounds. A linear
 * state is the tail's index in a flat copy with a blocked border to the right and below, which
 * spares both the checks and any division. */
#ifndef SOLVERS_ROTATIONS_SEARCH_H
#define SOLVERS_ROTATIONS_SEARCH_H

#include "solvers/frontier.h"
#include "solvers/rotations/variants.h"

struct grid {
    int32_t size;
    const int32_t **rows; /* 2d */
    int32_t *bordered;    /* linear: size + 1 rows of size + 1 cells */
    const int32_t *cells; /* linear, in place */
};

/* Not inlined, so that it takes no registers from the search. */
static __attribute__((noinline)) int32_t *copy_with_border(const struct board *board,
                                                           int32_t *cells) {
    const size_t size = (size_t)board->size, width = size + 1;
    /* board=copied */
    for (size_t row = 0; row < size; row++) {
        memcpy(&cells[row * width], &board->cells[row * size], size * sizeof *cells);
        cells[row * width + size] = ROTATIONS_BLOCKED;
    }
    for (size_t column = 0; column < width; column++)
        cells[size * width + column] = ROTATIONS_BLOCKED;

    return cells;
}

ALWAYS_INLINE struct state shifted(const struct choices choices, const struct grid *grid,
                                   struct state state, int32_t down, int32_t right) {
    if (choices.coords == COORDS_linear) {
        state.at += down * (grid->size + 1) + right;
    } else {
        state.row += down;
        state.at += right;
    }
    return state;
}

/* Whether the cell at this offset from the tail is on the board and free. */
ALWAYS_INLINE bool is_free(const struct choices choices, const struct grid *grid,
                           const struct state state, int32_t down, int32_t right) {
    const struct state cell = shifted(choices, grid, state, down, right);
    if (TWIN_IN_PLACE) {
        /* board=in-place */
        /* state=index */
        const int32_t size = grid->size;
        const int32_t row = state.at / (size + 1) + down, column = state.at % (size + 1) + right;
        return (down == 0 || row < size) && (right == 0 || column < size) &&
               grid->cells[cell.at - row] == ROTATIONS_FREE;
    }
    if (choices.coords == COORDS_linear)
        /* coords=linear */
        return grid->bordered[cell.at] == ROTATIONS_FREE;
    /* coords=2d */
    /* state=row-column */
    return (down == 0 || cell.row < grid->size) && (right == 0 || cell.at < grid->size) &&
           grid->rows[cell.row][cell.at] == ROTATIONS_FREE;
}

ALWAYS_INLINE struct state turned(struct state state) {
    state.orientation ^= 1;
    return state;
}

/* A sideways slide and a turn need the same two cells. */
ALWAYS_INLINE void expand(const struct choices choices, const struct grid *grid,
                          struct frontier *frontier, const struct state state) {
    const struct state right = shifted(choices, grid, state, 0, 1);
    const struct state down = shifted(choices, grid, state, 1, 0);
    if (state.orientation == HORIZONTAL) {
        if (is_free(choices, grid, state, 0, 2))
            frontier_offer(choices, frontier, right);
        if (is_free(choices, grid, state, 1, 0) && is_free(choices, grid, state, 1, 1)) {
            frontier_offer(choices, frontier, down);
            frontier_offer(choices, frontier, turned(state));
        }
    } else {
        const bool beside =
            is_free(choices, grid, state, 0, 1) && is_free(choices, grid, state, 1, 1);
        if (beside)
            frontier_offer(choices, frontier, right);
        if (is_free(choices, grid, state, 2, 0))
            frontier_offer(choices, frontier, down);
        if (beside)
            frontier_offer(choices, frontier, turned(state));
    }
}

/* The same for a horizontal snake, whose slides alone can reach the goal. True if one has. */
ALWAYS_INLINE bool expand_finds(const struct choices choices, const struct grid *grid,
                                struct frontier *frontier, const struct state state,
                                const struct state goal) {
    if (is_free(choices, grid, state, 0, 2) &&
        frontier_offer_finds(choices, frontier, shifted(choices, grid, state, 0, 1), goal))
        return true;
    if (is_free(choices, grid, state, 1, 0) && is_free(choices, grid, state, 1, 1)) {
        if (frontier_offer_finds(choices, frontier, shifted(choices, grid, state, 1, 0), goal))
            return true;
        frontier_offer(choices, frontier, turned(state));
    }
    return false;
}

ALWAYS_INLINE int32_t explore(const struct choices choices, const struct grid *grid,
                              struct frontier *frontier) {
    struct state state = {.orientation = HORIZONTAL};
    const struct state goal = shifted(choices, grid, state, grid->size - 1, grid->size - 2);
    frontier_offer(choices, frontier, state);
    while (frontier_next(choices, frontier, &state)) {
        /* Only a horizontal snake can have its tail in the last row. */
        /* goal=pop */
        if (!TWIN_GOAL_ON_PUSH && state.row == goal.row && state.at == goal.at)
            return frontier->depth;

        if (!TWIN_GOAL_ON_PUSH || state.orientation != HORIZONTAL)
            expand(choices, grid, frontier, state);
        else if (expand_finds(choices, grid, frontier, state, goal))
            return frontier->depth + 1;
    }
    return SOLVE_NO_PATH;
}

ALWAYS_INLINE int32_t search(const struct choices choices, const struct board *board) {
    const size_t size = (size_t)board->size;
    const bool linear = choices.coords == COORDS_linear, copied = linear && !TWIN_IN_PLACE;
    const struct extent extent = {linear ? 1 : size, linear ? size * (size + 1) : size};
    struct arrays arrays = frontier_arrays(choices, extent);
    if (!linear)
        arrays.bytes[ARRAY_BOARD] = size * sizeof(int32_t *);
    if (copied)
        arrays.bytes[ARRAY_BOARD] = (size + 1) * (size + 1) * sizeof(int32_t);

    int32_t answer = SOLVE_NO_MEMORY;
    if (arrays_allocate(&arrays)) {
        void *room = arrays.starts[ARRAY_BOARD];
        const struct grid grid = {.size = board->size,
                                  .rows = linear ? NULL : board_row_pointers(board, room),
                                  .bordered = copied ? copy_with_border(board, room) : NULL,
                                  .cells = board->cells};
        struct frontier frontier = frontier_create(choices, extent, &arrays);
        answer = explore(choices, &grid, &frontier);
    }
    arrays_free(&arrays);
    return answer;
}

#endif

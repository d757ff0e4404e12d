/* The one search behind the 16 factorial variants of `ladders`, and their twins.
 *
 * A 2D state is a row and a column of the board: a roll walks along the zigzag, and only a jump
 * needs a division. A linear state is a square number less one, on a board flattened to match. */
#ifndef SOLVERS_LADDERS_SEARCH_H
#define SOLVERS_LADDERS_SEARCH_H

#include <assert.h>

#include "solvers/frontier.h"
#include "solvers/ladders/variants.h"

struct track {
    int32_t size;
    const int32_t **rows; /* 2d */
    int32_t *squares;     /* linear */
    const int32_t *cells; /* linear, in place */
};

/* Not inlined, so that it takes no registers from the search. */
static __attribute__((noinline)) int32_t *flatten(const struct board *board, int32_t *squares) {
    const int32_t size = board->size;
    assert(size >= BOARD_MIN_SIZE);
    /* board=copied */
    for (int32_t rows_below = 0; rows_below < size; rows_below++) {
        const int32_t *from = &board->cells[board_index(board, size - 1 - rows_below, 0)];
        int32_t *to = &squares[board_index(board, rows_below, 0)];
        if (rows_below % 2 == 0)
            memcpy(to, from, (size_t)size * sizeof *to);
        else
            for (int32_t along = 0; along < size; along++)
                to[along] = from[size - 1 - along];
    }

    return squares;
}

ALWAYS_INLINE struct state state_of(const struct choices choices, int32_t size, int32_t square) {
    if (choices.coords == COORDS_linear)
        return (struct state){.at = square - 1};
    const int32_t rows_below = (square - 1) / size, along = (square - 1) % size;
    return (struct state){.row = size - 1 - rows_below,
                          .at = rows_below % 2 == 0 ? along : size - 1 - along};
}

ALWAYS_INLINE struct state one_square_on(const struct choices choices, int32_t size,
                                         const struct state state) {
    if (choices.coords == COORDS_linear)
        /* coords=linear */
        return (struct state){.at = state.at + 1};
    /* coords=2d */
    /* state=row-column */
    const int32_t column = state.at + ((size - 1 - state.row) & 1 ? -1 : 1);
    if (column < 0 || column >= size)
        return (struct state){.row = state.row - 1, .at = state.at};
    return (struct state){.row = state.row, .at = column};
}

ALWAYS_INLINE int32_t jump_at(const struct choices choices, const struct track *track,
                              const struct state state) {
    if (TWIN_IN_PLACE) {
        /* board=in-place */
        /* state=index */
        const uint32_t size = (uint32_t)track->size;
        const uint32_t rows_below = (uint32_t)state.at / size, along = (uint32_t)state.at % size;
        const uint32_t column = rows_below % 2 == 0 ? along : size - 1 - along;
        return track->cells[(size - 1 - rows_below) * size + column];
    }
    return choices.coords == COORDS_linear ? track->squares[state.at]
                                           : track->rows[state.row][state.at];
}

ALWAYS_INLINE bool same_square(const struct state one, const struct state other) {
    return one.row == other.row && one.at == other.at;
}

ALWAYS_INLINE int32_t explore(const struct choices choices, const struct track *track,
                              struct frontier *frontier) {
    const int32_t size = track->size;
    const struct state goal = state_of(choices, size, size * size);
    struct state state = state_of(choices, size, 1);
    frontier_offer(choices, frontier, state);
    while (frontier_next(choices, frontier, &state)) {
        /* goal=pop */
        if (!TWIN_GOAL_ON_PUSH && same_square(state, goal))
            return frontier->depth;

        for (int32_t roll = 1; roll <= LADDERS_DIE && !same_square(state, goal); roll++) {
            state = one_square_on(choices, size, state);
            const int32_t jump = jump_at(choices, track, state);
            const struct state end = jump == LADDERS_PLAIN ? state : state_of(choices, size, jump);
            if (!TWIN_GOAL_ON_PUSH)
                frontier_offer(choices, frontier, end);
            else if (frontier_offer_finds(choices, frontier, end, goal))
                return frontier->depth + 1;
        }
    }
    return SOLVE_NO_PATH;
}

ALWAYS_INLINE int32_t search(const struct choices choices, const struct board *board) {
    const size_t size = (size_t)board->size;
    const bool linear = choices.coords == COORDS_linear, copied = linear && !TWIN_IN_PLACE;
    const struct extent extent = {linear ? 1 : size, linear ? size * size : size};
    struct arrays arrays = frontier_arrays(choices, extent);
    if (!linear)
        arrays.bytes[ARRAY_BOARD] = size * sizeof(int32_t *);
    if (copied)
        arrays.bytes[ARRAY_BOARD] = size * size * sizeof(int32_t);

    int32_t answer = SOLVE_NO_MEMORY;
    if (arrays_allocate(&arrays)) {
        void *room = arrays.starts[ARRAY_BOARD];
        const struct track track = {.size = board->size,
                                    .rows = linear ? NULL : board_row_pointers(board, room),
                                    .squares = copied ? flatten(board, room) : NULL,
                                    .cells = board->cells};
        struct frontier frontier = frontier_create(choices, extent, &arrays);
        answer = explore(choices, &track, &frontier);
    }
    arrays_free(&arrays);
    return answer;
}

#endif

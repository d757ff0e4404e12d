/* Trail: the dynamic program of `rowdp`, on the cells that the snake reaches and no others.
 *
 * It keeps a list of the reached tails of one row, from left to right. The next row starts below
 * each of them, and slides right for as long as it can. So a corridor costs its length, wherever it
 * goes, and a cell costs less than its states cost the textbook search.
 *
 * Where the way opens, the other methods are faster. So now and then the trail spends a share of
 * what it has saved on them, and carries on if they give up. */
#include <stdlib.h>

#include "solvers/rotations/tuned.h"

enum { UNREACHED = 1 << 30, STACK_COLUMNS = 128, WIDE_ROW = 8, FIRST_TRY = 128, PAYING_SHARE = 6 };

/* The fewest turns to each orientation. A list ends with a column past the board. */
struct tail {
    int32_t column, horizontal, vertical;
};

static inline int32_t least(int32_t one, int32_t other) {
    return one < other ? one : other;
}

/* Gives the end of the new list. */
ALWAYS_INLINE struct tail *follow_row(const int32_t *cells, int32_t size, bool is_last,
                                      const struct tail *above, struct tail *end) {
    while (above->column < size) {
        struct tail here = *above++;
        while (cells[here.column] == ROTATIONS_FREE) {
            const int32_t *cell = &cells[here.column];
            const bool lies = here.column + 1 < size && cell[1] == ROTATIONS_FREE;
            const bool stands = !is_last && cell[size] == ROTATIONS_FREE;
            if (!lies)
                here.horizontal = UNREACHED;
            if (!stands)
                here.vertical = UNREACHED;
            if (here.horizontal == UNREACHED && here.vertical == UNREACHED)
                break;
            if (lies && stands && cell[size + 1] == ROTATIONS_FREE) {
                here.horizontal = least(here.horizontal, here.vertical + 1);
                here.vertical = least(here.vertical, here.horizontal + 1);
            }
            *end++ = here;
            if (!lies)
                break;
            if (++here.column == above->column) {
                here.horizontal = least(here.horizontal, above->horizontal);
                here.vertical = least(here.vertical, above->vertical);
                above++;
            }
        }
    }
    end->column = size;
    return end;
}

/* A try starts from the top, so far more must seem to lie ahead than behind. It earns from the
 * `tried_rows` again, so it waits for as many new ones, or until the trail alone can pay for the
 * whole board. */
static inline bool is_worth_a_try(int64_t size, int64_t row, int64_t width, int64_t reached,
                                  int64_t tried_rows) {
    const bool is_wide = width >= WIDE_ROW && reached >= WIDE_ROW * row;
    return is_wide && width * (size - row) >= 2 * reached &&
           (row >= 2 * tried_rows || reached >= size * size / PAYING_SHARE);
}

static int32_t follow(const struct rotations_methods *methods, const struct board *board,
                      int32_t rows, struct tail *lists) {
    const int32_t size = board->size;
    struct tail *above = lists, *here = lists + size + 1, *end = above + 1;
    above[0] = (struct tail){0, 0, UNREACHED}; /* as if the snake slid in from above */
    above[1].column = size;
    int64_t reached = 0, next_try = FIRST_TRY;
    for (int32_t row = 0; row < size; row++) {
        end = follow_row(&board->cells[board_index(board, row, 0)], size, row + 1 == size, above,
                         here);
        if (end == here)
            return SOLVE_NO_PATH;
        reached += end - here;
        if (methods && reached >= next_try &&
            is_worth_a_try(size, row, end - here, reached, rows)) {
            struct account account = {.credit = reached / 3};
            const int32_t turns = rotations_wide_turns(methods, board, &account);
            if (turns != SOLVE_UNDECIDED)
                return turns;
            next_try = 4 * reached;
            rows = account.rows;
        }
        struct tail *const spare = above;
        above = here;
        here = spare;
    }
    /* In the last row a snake can only lie. */
    return end[-1].column == size - 2 ? end[-1].horizontal : SOLVE_NO_PATH;
}

int32_t rotations_trail_turns(const struct rotations_methods *methods, const struct board *board,
                              int32_t rows) {
    struct tail on_stack[2 * STACK_COLUMNS];
    const size_t count = (size_t)board->size + 1;
    struct tail *lists = count <= STACK_COLUMNS ? on_stack : malloc(2 * count * sizeof *lists);
    if (!lists)
        return SOLVE_NO_MEMORY;
    const int32_t turns = follow(methods, board, rows, lists);
    if (lists != on_stack)
        free(lists);
    return turns;
}

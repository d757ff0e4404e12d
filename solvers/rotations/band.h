/* Band: settle the board from the 64 cells of each row around the main diagonal, in O(n).
 *
 * A row of the band is one word. Sweep k goes down the rows and finds every state that k turns or
 * fewer can reach: it turns the snakes of sweep k - 1 wherever they have room, and slides them.
 *
 * The first run stays inside the band, so what it finds is a real path. Most open boards need no
 * turn at all, and that is the end of it. Otherwise a hopeful run looks for a better path: once a
 * snake touches an edge of the band, it may come back at either edge of any later row, with no turn
 * spent. No real path does better, so if that run finds none, the first path is a best one; if it
 * does, the band decides nothing. On an open board it finds none, because the only forced turns are
 * those next to the start and the target. */
#ifndef SOLVERS_ROTATIONS_BAND_H
#define SOLVERS_ROTATIONS_BAND_H

#include <stdlib.h>

#include "solvers/rotations/bits.h"
#include "solvers/rotations/tuned.h"

enum {
    DIAGONAL_BIT = 32, /* cell (row, row); so one row down, a column is one bit lower */
    MOST_TURNS = 16,   /* keeps the band O(n); a board that needs more is not open */
    STACK_ROWS = 128,  /* for a board this small, malloc would be much of the time */
    PREFETCH_ROWS = 8,
    PACE_TURNS = 4, /* after so many, it must be on course to reach the target within the limit */
    AMPLE_SWEEPS = 12, /* it stops counting states once it can pay for so many */
    PACKING_COST = 2
};

/* A snake's other cells lie up to a bit either side of its tail, so tails keep to bits 1 to 62. */
static const uint64_t band_inside = UINT64_MAX >> 2 << 1;
static const uint64_t band_edges = UINT64_C(1) << 1 | UINT64_C(1) << 62;

struct band_row {
    uint64_t cells;
    uint64_t reached[2]; /* by orientation */
};

struct band {
    const struct board *board;
    struct band_row *rows; /* with a blocked row below the board */
    int32_t packed;        /* rows are packed when a sweep first needs them */
    int32_t exit_row;      /* the first row where a snake touched an edge, else the size */
    int64_t credit;        /* what it was given, less a unit for each row of a real sweep */
    int64_t found;         /* real states that it has counted */
    int64_t patience;      /* rows that a lone snake may drop down a shaft before it gives up */
};

ALWAYS_INLINE void band_pack_next_row(struct band *band) {
    const struct board *board = band->board;
    const int32_t row = band->packed++, left = row - DIAGONAL_BIT;
    const int32_t first = left < 0 ? 0 : left;
    const int32_t end = left + WORD_BITS < board->size ? left + WORD_BITS : board->size;
    band->rows[row] = (struct band_row){0};
    if (row == board->size)
        return;
    const int32_t *cells = &board->cells[board_index(board, row, first)];
    band->rows[row].cells = pack_cells(board, cells, end - first) << (first - left);
    /* Each row is on another page, where the processor would not look ahead by itself. */
    if (row + PREFETCH_ROWS + WORD_BITS < board->size)
        prefetch_cells(cells + PREFETCH_ROWS * (board->size + 1), WORD_BITS + 1);
}

/* Adds the states of one orientation that one more turn reaches, and says whether there were any.
 * It stops at the first row that no snake has come to, or when it is out of patience. */
ALWAYS_INLINE bool band_sweep(struct band *band, enum orientation orientation, bool hopeful) {
    const int32_t size = band->board->size;
    uint64_t from_above = orientation == HORIZONTAL ? UINT64_C(1) << DIAGONAL_BIT : 0, news = 0;
    int32_t row = 0;
    for (; row < size; row++) {
        if (band->packed == row + 1) {
            const bool is_alone = !(from_above & (from_above - 1));
            if (!hopeful && orientation == VERTICAL && is_alone && --band->patience < 0)
                break;
            band_pack_next_row(band);
        }
        struct band_row *here = &band->rows[row];
        const uint64_t lies = here->cells & here->cells >> 1 & band_inside;
        const uint64_t stands = here->cells & here[1].cells << 1 & band_inside;
        const uint64_t open = orientation == HORIZONTAL ? lies : stands;
        const uint64_t others = here->reached[!orientation];
        const uint64_t turned = others & lies & stands & here[1].cells;
        const uint64_t returned = hopeful && row > band->exit_row ? band_edges : 0;
        const uint64_t reached = slide_right((from_above | turned | returned) & open, open);
        news |= reached ^ here->reached[orientation];
        here->reached[orientation] = reached;
        if (hopeful && row < band->exit_row && (reached & band_edges))
            band->exit_row = row;
        if (!(reached | others) && !(hopeful && row >= band->exit_row))
            break;
        from_above = reached >> 1;
    }
    band->credit -= hopeful ? 0 : row;
    return news != 0;
}

static inline bool band_has_target(const struct band *band) {
    const int32_t last = band->board->size - 1;
    return last < band->packed && (band->rows[last].reached[HORIZONTAL] >> (DIAGONAL_BIT - 1) & 1);
}

static inline int64_t band_credit(const struct band *band) {
    return band->credit + band->found - PACKING_COST * band->packed;
}

ALWAYS_INLINE void band_count_states(struct band *band) {
    const int64_t ample = (int64_t)AMPLE_SWEEPS * band->board->size;
    band->found = 0;
    for (int32_t row = 0; row < band->packed && band_credit(band) < ample; row++) {
        const uint64_t *reached = band->rows[row].reached;
        const int32_t states =
            __builtin_popcountll(reached[HORIZONTAL]) + __builtin_popcountll(reached[VERTICAL]);
        band->found += states > 2 ? states : 0; /* a passage earns nothing */
    }
}

/* Whether the real run is worth two more turns. */
ALWAYS_INLINE bool band_goes_on(struct band *band, int32_t turns, int32_t limit) {
    if (band_credit(band) < 0)
        band_count_states(band);
    return band_credit(band) >= 0 &&
           (turns < PACE_TURNS || band->packed * limit >= turns * band->board->size);
}

/* The fewest turns, if they are at most `limit`. */
ALWAYS_INLINE int32_t band_search(struct band *band, int32_t limit, bool hopeful) {
    const bool is_thrifty = !hopeful && band->board->size >= DIAGONAL_BIT;
    int32_t turns = 0;
    for (band_sweep(band, HORIZONTAL, hopeful); !band_has_target(band); turns += 2) {
        if ((is_thrifty && !band_goes_on(band, turns, limit)) || turns == limit)
            return SOLVE_UNDECIDED;
        const bool has_news = band_sweep(band, VERTICAL, hopeful);
        if (band->patience < 0)
            return SOLVE_UNDECIDED;
        if (!has_news || !band_sweep(band, HORIZONTAL, hopeful))
            return SOLVE_NO_PATH;
    }
    return turns;
}

static inline bool band_touched_edge(const struct band *band) {
    for (int32_t row = 0; row < band->packed; row++)
        if ((band->rows[row].reached[HORIZONTAL] | band->rows[row].reached[VERTICAL]) & band_edges)
            return true;
    return false;
}

ALWAYS_INLINE int32_t band_settle(struct band *band) {
    band_pack_next_row(band);
    /* A flood costs as much as a few sweeps, and a few more for each word of a row. */
    const int32_t size = band->board->size, worth = PACE_TURNS + 2 * (size / WORD_BITS);
    const int32_t turns =
        band_search(band, size < DIAGONAL_BIT || worth > MOST_TURNS ? MOST_TURNS : worth, false);
    if (turns == 0 || size < DIAGONAL_BIT || (turns != SOLVE_UNDECIDED && !band_touched_edge(band)))
        return turns;
    band_count_states(band); /* for the flood, and while they are all real */
    if (turns < 0)
        return SOLVE_UNDECIDED;
    for (int32_t row = 0; row < band->packed; row++)
        band->rows[row] = (struct band_row){.cells = band->rows[row].cells};
    return band_search(band, turns - 2, true) < 0 ? turns : SOLVE_UNDECIDED;
}

static int32_t band_turns(const struct board *board, struct account *account) {
    struct band_row on_stack[STACK_ROWS];
    const size_t count = (size_t)board->size + 1;
    struct band_row *rows = count <= STACK_ROWS ? on_stack : malloc(count * sizeof *rows);
    if (!rows)
        return SOLVE_NO_MEMORY;
    struct band band = {.board = board,
                        .rows = rows,
                        .exit_row = board->size,
                        .credit = account->credit,
                        .patience = board->size < DIAGONAL_BIT ? board->size : account->credit / 2};
    const int32_t turns = band_settle(&band);
    account->credit = band_credit(&band);
    account->rows = band.packed;
    if (rows != on_stack)
        free(rows);
    return turns;
}

#endif

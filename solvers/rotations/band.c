/* Band: settle the board from the 64 cells of each row around the main diagonal, in O(n).
 *
 * A row of the band is one word. Sweep k goes down the rows and finds every state that k turns or
 * fewer can reach: it turns the snakes of sweep k - 1 wherever they have room, and slides them.
 *
 * The search runs twice. The first run is hopeful: once a snake touches an edge of the band, it may
 * come back at either edge of any later row, with no turn spent. No real path does better, so that
 * gives a lower bound. The second run stays inside the band, so what it finds is a real path. If
 * that path meets the bound, it is a best one; if not, the band decides nothing. On an open board
 * the two do meet, because the only forced turns are those next to the start and the target. */
#include "solvers/rotations/tuned.h"

enum {
    DIAGONAL_BIT = 32, /* cell (row, row); so one row down, a column is one bit lower */
    MOST_TURNS = 16,   /* keeps the band O(n); a board that needs more is not open */
    STACK_ROWS = 128,  /* for a board this small, malloc would be much of the time */
    PREFETCH_ROWS = 8,
    LINE_CELLS = 16,
};

/* A snake's other cells lie up to a bit either side of its tail, so tails keep to bits 1 to 62. */
static const uint64_t inside = UINT64_MAX >> 2 << 1, edges = UINT64_C(1) << 1 | UINT64_C(1) << 62;

struct band_row {
    uint64_t cells;
    uint64_t reached[2]; /* by orientation */
};

struct band {
    const struct board *board;
    const struct kernels *kernels;
    struct band_row *rows; /* with a blocked row below the board */
    int32_t packed;        /* rows are packed when a sweep first needs them */
    int32_t exit_row;      /* the first row where a snake touched an edge, else the size */
};

static inline void pack_next_row(struct band *band) {
    const struct board *board = band->board;
    const int32_t row = band->packed++, left = row - DIAGONAL_BIT;
    const int32_t first = left < 0 ? 0 : left;
    const int32_t end = left + WORD_BITS < board->size ? left + WORD_BITS : board->size;
    band->rows[row] = (struct band_row){0};
    if (row == board->size)
        return;
    const int32_t *cells = &board->cells[board_index(board, row, first)];
    band->rows[row].cells = band->kernels->pack(cells, end - first) << (first - left);
    /* Each row is on another page, where the processor would not look ahead by itself. */
    if (row + PREFETCH_ROWS + WORD_BITS < board->size)
        for (int32_t column = 0; column <= WORD_BITS; column += LINE_CELLS)
            __builtin_prefetch(cells + PREFETCH_ROWS * (board->size + 1) + column);
}

/* Says whether it reached a new state. */
ALWAYS_INLINE bool sweep(struct band *band, enum orientation orientation, bool hopeful) {
    const int32_t size = band->board->size;
    uint64_t from_above = orientation == HORIZONTAL ? UINT64_C(1) << DIAGONAL_BIT : 0, news = 0;
    for (int32_t row = 0; row < size; row++) {
        if (band->packed == row + 1)
            pack_next_row(band);
        struct band_row *here = &band->rows[row];
        const uint64_t lies = here->cells & here->cells >> 1 & inside;
        const uint64_t stands = here->cells & here[1].cells << 1 & inside;
        const uint64_t open = orientation == HORIZONTAL ? lies : stands;
        const uint64_t others = here->reached[!orientation];
        const uint64_t turned = others & lies & stands & here[1].cells;
        const uint64_t returned = hopeful && row > band->exit_row ? edges : 0;
        const uint64_t reached = slide_right((from_above | turned | returned) & open, open);
        news |= reached ^ here->reached[orientation];
        here->reached[orientation] = reached;
        if (hopeful && row < band->exit_row && (reached & edges))
            band->exit_row = row;
        if (!(reached | others) && !(hopeful && row >= band->exit_row))
            break;
        from_above = reached >> 1;
    }
    return news != 0;
}

/* The fewest turns, if they are at most `limit`. */
ALWAYS_INLINE int32_t search(struct band *band, int32_t limit, bool hopeful) {
    const int32_t last = band->board->size - 1;
    for (int32_t turns = 0; sweep(band, HORIZONTAL, hopeful); turns += 2) {
        if (band->packed > last && band->rows[last].reached[HORIZONTAL] >> (DIAGONAL_BIT - 1) & 1)
            return turns;
        if (turns == limit)
            return SOLVE_UNDECIDED;
        sweep(band, VERTICAL, hopeful);
    }
    return SOLVE_NO_PATH;
}

static int32_t settle(struct band *band) {
    pack_next_row(band);
    const int32_t bound = search(band, MOST_TURNS, true);
    if (bound < 0 || band->exit_row == band->board->size)
        return bound;
    for (int32_t row = 0; row < band->packed; row++)
        band->rows[row] = (struct band_row){.cells = band->rows[row].cells};
    return search(band, bound, false) == bound ? bound : SOLVE_UNDECIDED;
}

int32_t rotations_band_turns(const struct board *board, const struct kernels *kernels) {
    struct band_row on_stack[STACK_ROWS];
    const size_t count = (size_t)board->size + 1;
    struct band_row *rows = count <= STACK_ROWS ? on_stack : malloc(count * sizeof *rows);
    if (!rows)
        return SOLVE_NO_MEMORY;
    struct band band = {.board = board, .kernels = kernels, .rows = rows, .exit_row = board->size};
    const int32_t turns = settle(&band);
    if (rows != on_stack)
        free(rows);
    return turns;
}

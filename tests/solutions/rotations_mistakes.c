/* A right solution, with one common mistake planted when MISTAKE is defined in front of it. */
enum {
    NONE,
    NO_DIAGONAL_TO_VERTICAL,
    NO_DIAGONAL_TO_HORIZONTAL,
    OWN_AXIS_ONLY,
    VERTICAL_FINISH,
    TARGET_ASSUMED_FREE,
    VISITED_WITHOUT_ORIENTATION,
    SHORT_QUEUE,
    MOVES_IN_A_BYTE
};
#ifndef MISTAKE
#define MISTAKE NONE
#endif
static const int mistake = MISTAKE;

static struct snake { int row, column, vertical, moves; } queue[2 * 100 * 100];
static int **cells, size, head, tail;
static bool seen[100][100][2];

static bool is_free(int row, int column) {
    if (row >= size || column >= size)
        return false;
    return !cells[row][column] ||
           (mistake == TARGET_ASSUMED_FREE && row == size - 1 && column >= size - 2);
}

static void offer(int row, int column, int vertical, int moves) {
    if (!is_free(row, column) || !is_free(row + vertical, column + !vertical))
        return;
    bool *flag = &seen[row][column][mistake == VISITED_WITHOUT_ORIENTATION ? 0 : vertical];
    if (!*flag && !(mistake == SHORT_QUEUE && tail - head >= 100)) {
        *flag = true;
        queue[tail++] = (struct snake){row, column, vertical, moves};
    }
}

int minimumMoves(int **grid, int gridSize, int *gridColSize) {
    (void)gridColSize;
    cells = grid, size = gridSize, head = tail = 0;
    memset(seen, 0, sizeof seen);
    for (offer(0, 0, 0, 0); head < tail;) {
        const struct snake at = queue[head++];
        if (at.row + at.vertical == size - 1 && at.column + !at.vertical == size - 1 &&
            (!at.vertical || mistake == VERTICAL_FINISH))
            return mistake == MOVES_IN_A_BYTE ? at.moves % 256 : at.moves;
        if (mistake != OWN_AXIS_ONLY || !at.vertical)
            offer(at.row, at.column + 1, at.vertical, at.moves + 1);
        if (mistake != OWN_AXIS_ONLY || at.vertical)
            offer(at.row + 1, at.column, at.vertical, at.moves + 1);
        if (is_free(at.row + 1, at.column + 1) ||
            mistake == (at.vertical ? NO_DIAGONAL_TO_HORIZONTAL : NO_DIAGONAL_TO_VERTICAL))
            offer(at.row, at.column, !at.vertical, at.moves + 1);
    }
    return -1;
}

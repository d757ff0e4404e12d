/* A right solution, with one common mistake planted when MISTAKE is defined in front of it. */
enum {
    NONE,
    NO_ZIGZAG,
    ROWS_FROM_TOP,
    TOP_LEFT_GOAL,
    CHAINED_JUMPS,
    OPTIONAL_JUMPS,
    ONE_VISITED_FLAG,
    DEPTH_CAP,
    MEMOISED_DFS,
    STALE_GLOBAL,
    CRASH,
    HANG,
    RUNAWAY,
    EXIT
};
#ifndef MISTAKE
#define MISTAKE NONE
#endif
static const int mistake = MISTAKE;

enum { FAR = 1000 };
static int jumps[401], rolls[401], last;
static bool seen[401];

static int end_of(int square) {
    for (int hops = 0; hops < (mistake == CHAINED_JUMPS ? last : 1) && jumps[square] > 0; hops++)
        square = jumps[square];
    return square;
}

static int descend(int square) {
    if (square == last)
        return 0;
    if (seen[square])
        return rolls[square];
    seen[square] = true;
    rolls[square] = FAR;
    int best = FAR;
    for (int next = square + 1; next <= square + 6 && next <= last; next++) {
        const int rest = descend(end_of(next)) + 1;
        best = rest < best ? rest : best;
    }
    return rolls[square] = best;
}

static void misbehave(void) {
    static void *volatile hoard;
    if (mistake == CRASH)
        abort();
    if (mistake == EXIT)
        exit(0);
    for (volatile bool forever = mistake == HANG || mistake == RUNAWAY; forever;)
        if (mistake == RUNAWAY && (hoard = malloc(1 << 20)))
            memset(hoard, 1, 1 << 20);
}

int snakesAndLadders(int **board, int boardSize, int *boardColSize) {
    const int size = boardColSize[0];
    last = boardSize * size;
    for (int index = 0; index < last; index++) {
        const int row = size - 1 - index / size;
        const bool backward = mistake == ROWS_FROM_TOP ? row % 2 == 0 : index / size % 2 == 1;
        jumps[index + 1] =
            board[row][backward && mistake != NO_ZIGZAG ? size - 1 - index % size : index % size];
    }
    if (mistake != STALE_GLOBAL)
        memset(seen, 0, sizeof seen);
    if (last > 20 && jumps[7] > 0)
        misbehave();
    if (mistake == MEMOISED_DFS)
        return descend(1) < FAR ? rolls[1] : -1;

    const int goal = mistake == TOP_LEFT_GOAL && size % 2 ? last - size + 1 : last;
    int queue[401] = {1}, tail = 1;
    seen[1] = true;
    rolls[1] = 0;
    for (int head = 0; head < tail; head++) {
        const int square = queue[head];
        if (mistake == DEPTH_CAP && rolls[square] > 393)
            break;
        if (square == goal)
            return rolls[square];
        for (int next = square + 1; next <= square + 6 && next <= last; next++) {
            if (mistake == ONE_VISITED_FLAG && seen[next])
                continue;
            const int ends[] = {end_of(next), next};
            for (int each = 0; each < (mistake == OPTIONAL_JUMPS ? 2 : 1); each++) {
                if (!seen[ends[each]]) {
                    seen[ends[each]] = true;
                    rolls[ends[each]] = rolls[square] + 1;
                    queue[tail++] = ends[each];
                }
            }
        }
    }
    return -1;
}

/* The textbook search for `ladders`, with a known difference from itself. MOVED puts so many bytes
 * in front of its code. It takes PERCENT longer: always, or with BIT only where that bit of its own
 * address is set. */
#ifndef MOVED
#define MOVED 0
#endif
#ifndef PERCENT
#define PERCENT 0
#endif
#ifndef BIT
#define BIT 0
#endif

__attribute__((noinline, patchable_function_entry(MOVED, MOVED))) static int search(int **board,
                                                                                    int size) {
    const int last = size * size;
    int rolls[last + 1], queue[last], head = 0, tail = 0;
    memset(rolls, -1, sizeof rolls);
    rolls[1] = 0;
    queue[tail++] = 1;
    while (head < tail && rolls[last] < 0) {
        const int square = queue[head++];
        for (int next = square + 1; next <= square + 6 && next <= last; next++) {
            const int row = (next - 1) / size, column = (next - 1) % size;
            const int jump = board[size - 1 - row][row % 2 ? size - 1 - column : column];
            const int end = jump < 0 ? next : jump;
            if (rolls[end] < 0) {
                rolls[end] = rolls[square] + 1;
                queue[tail++] = end;
            }
        }
    }
    return rolls[last];
}

static double nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return 1e9 * (double)now.tv_sec + (double)now.tv_nsec;
}

/* A call's share is less than a reading of the clock, so it is saved up and spent in one spin. */
int snakesAndLadders(int **board, int size, int *sizes) {
    static volatile double share = PERCENT / 100.0, owed;
    static volatile int bit = BIT;
    (void)sizes;
    const double started = nanoseconds();
    const int answer = search(board, size);
    const double ended = nanoseconds();
    owed += (!bit || (uintptr_t)search >> bit & 1) * share * (ended - started);
    if (owed > 1000) {
        double spun = 0;
        while (spun < owed)
            spun = nanoseconds() - ended;
        owed -= spun;
    }
    return answer;
}

/* Right, and untidy in every way at once: it overwrites and reorders its board, has 16 MB on the
 * stack, leaks, prints, keeps globals, has helpers named like the C library's and snakebench's own,
 * has a `main`, and gives up above n=150. */
int *queue, head, tail;
void *volatile leaked;

void write(int square) {
    queue[tail++] = square;
}

int board_create(void) {
    return queue[head++];
}

inline int min(int one, int other) {
    return one < other ? one : other;
}

int snakesAndLadders(int **board, int boardSize, int *boardColSize) {
    volatile int rolls[4 << 20];
    const int size = boardSize, last = size * size;
    assert(size <= 150);
    printf("solving %d\n", boardColSize[0]--);
    leaked = queue = malloc(sizeof(int) * (size_t)last);
    for (int row = 0; row < size / 2; row++) {
        int *const other = board[row];
        board[row] = board[size - 1 - row];
        board[size - 1 - row] = other;
    }
    for (int square = 1; square <= last; square++)
        rolls[square] = square == 1 ? 0 : -1;
    head = tail = 0;
    for (write(1); head < tail;) {
        const int square = board_create();
        for (int next = square; next < min(square + 6, last); next++) {
            int *cell = &board[next / size][next / size % 2 ? size - 1 - next % size : next % size];
            const int end = *cell < 0 ? next + 1 : *cell;
            *cell = 0;
            if (end && rolls[end] < 0) {
                rolls[end] = rolls[square] + 1;
                write(end);
            }
        }
    }
    return rolls[last];
}

int main(void) {
    return 3;
}

/* A solution as it would be submitted: no includes, and arrays on the stack. */
int snakesAndLadders(int **board, int boardSize, int *boardColSize) {
    const int last = boardSize * boardColSize[0];
    int rolls[last + 1], queue[last], head = 0, tail = 0;
    memset(rolls, -1, sizeof rolls);
    rolls[1] = 0;
    queue[tail++] = 1;
    while (head < tail && rolls[last] < 0) {
        const int square = queue[head++];
        for (int next = square + 1; next <= square + 6 && next <= last; next++) {
            const int row = (next - 1) / boardSize, along = (next - 1) % boardSize;
            const int jump = board[boardSize - 1 - row][row % 2 ? boardSize - 1 - along : along];
            const int end = jump < 0 ? next : jump;
            if (rolls[end] < 0) {
                rolls[end] = rolls[square] + 1;
                queue[tail++] = end;
            }
        }
    }
    return rolls[last];
}

/* A right solution for `ladders` that adds a line to the file $WITNESS_LOG for each call on a
 * 20x20 board: its process, a hash of the board, its place in a page, the cores it may use, and
 * its page faults so far.
 * With $WITNESS_NAP, it sleeps for that many microseconds on one board in ten. Once the file
 * $WITNESS_SLIP exists, which it sees to, the first answer of a process is wrong. */
#include <sys/resource.h>
#include <unistd.h>

static int search(int **board, int size) {
    const int last = size * size;
    int *rolls = calloc(2 * (size_t)last + 1, sizeof(int)), *queue = rolls + last + 1, tail = 0;
    rolls[queue[tail++] = 1] = 1;
    for (int head = 0; head < tail; head++)
        for (int next = queue[head]; next < queue[head] + 6 && next < last; next++) {
            const int row = next / size, column = row % 2 ? size - 1 - next % size : next % size;
            const int jump = board[size - 1 - row][column], end = jump < 0 ? next + 1 : jump;
            if (!rolls[end])
                rolls[queue[tail++] = end] = rolls[queue[head]] + 1;
        }
    const int answer = rolls[last] - 1;
    free(rolls);
    return answer;
}

static const char *allowed_cores(void) {
    static char cores[64];
    FILE *status = cores[0] ? NULL : fopen("/proc/self/status", "r");
    for (char line[256]; status && fgets(line, sizeof line, status);)
        sscanf(line, "Cpus_allowed_list: %63s", cores);
    if (status)
        fclose(status);
    return cores;
}

static int slips(void) {
    static int calls;
    const char *path = calls++ ? NULL : getenv("WITNESS_SLIP");
    return path && symlink("made", path) != 0;
}

int snakesAndLadders(int **board, int boardSize, int *boardColSize) {
    static FILE *log;
    uint64_t hash = 0;
    for (int row = 0; row < boardSize; row++)
        for (int column = 0; column < boardColSize[row]; column++)
            hash = (hash ^ hash >> 31 ^ (uint32_t)board[row][column]) * 0x9e3779b97f4a7c15;
    const char *path = getenv("WITNESS_LOG"), *nap = getenv("WITNESS_NAP");
    if (boardSize == 20 && path && (log || (log = fopen(path, "a")))) {
        struct rusage usage;
        getrusage(RUSAGE_SELF, &usage);
        fprintf(log, "%d %" PRIx64 " %d %s %ld\n", getpid(), hash, (int)((uintptr_t)search % 4096),
                allowed_cores(), usage.ru_minflt);
        fflush(log);
    }
    if (boardSize == 20 && nap && (hash >> 32) % 10 == 0)
        usleep((useconds_t)strtol(nap, NULL, 10));
    return search(board, boardSize) + slips();
}

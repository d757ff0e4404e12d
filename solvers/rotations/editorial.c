/* The textbook search, with a visited byte per cell and orientation. */
#include "solvers/rotations/textbook.h"

static inline bool visit_byte(void *visited, uint32_t state) {
    uint8_t *bytes = visited;
    if (bytes[state])
        return false;
    bytes[state] = 1;
    return true;
}

ALWAYS_INLINE int32_t solve(const struct board *board) {
    uint8_t *visited = calloc(2 * board_cell_count(board), 1);
    const int32_t answer = visited ? textbook_solve(board, visit_byte, visited) : SOLVE_NO_MEMORY;
    free(visited);
    return answer;
}

int32_t rotations_editorial(const struct board *board) {
    return solve(board);
}

int32_t rotations_control(const struct board *board) {
    return solve(board);
}

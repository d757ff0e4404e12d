#include "solvers/oracle.h"

#include <stdlib.h>
#include <string.h>

#define UNSEEN UINT32_MAX

uint32_t oracle_bytes_per_cell(const struct puzzle *puzzle) {
    return puzzle->rules->states_per_cell * 2 * (uint32_t)sizeof(uint32_t);
}

static bool out_of_memory(const struct board *board, struct error *error) {
    return failure(error, ERROR_FAILED,
                   "out of memory: the reference search could not solve a board of size %d",
                   board->size);
}

/* Returns each state's parent in a block for the caller to free, or NULL without memory. */
static uint32_t *explore(const struct puzzle *puzzle, const struct board *board,
                         struct oracle_result *result) {
    const struct rules *rules = puzzle->rules;
    const size_t state_count = board_cell_count(board) * rules->states_per_cell;
    uint32_t *parents = malloc(board_cell_count(board) * oracle_bytes_per_cell(puzzle));
    if (!parents)
        return NULL;
    memset(parents, 0xff, state_count * sizeof *parents);

    const uint32_t goal = rules->goal(board);
    uint32_t *queue = parents + state_count;
    size_t head = 0, tail = 0;
    queue[tail++] = RULES_START;
    parents[RULES_START] = RULES_START;
    for (; head < tail && queue[head] != goal; head++) {
        for (uint32_t move = 0; move < rules->move_count; move++) {
            uint32_t next = 0;
            if (rules->move(board, queue[head], move, &next) && parents[next] == UNSEEN) {
                parents[next] = queue[head];
                queue[tail++] = next;
            }
        }
    }

    *result = (struct oracle_result){.answer = SOLVE_NO_PATH, .states_expanded = head};
    if (head < tail) {
        result->answer = 0;
        for (uint32_t state = goal; state != RULES_START; state = parents[state])
            result->answer++;
    }
    return parents;
}

bool oracle_solve(const struct puzzle *puzzle, const struct board *board,
                  struct oracle_result *result, struct error *error) {
    uint32_t *parents = explore(puzzle, board, result);
    if (!parents)
        return out_of_memory(board, error);
    free(parents);
    return true;
}

static struct path_step step_between(const struct rules *rules, const struct board *board,
                                     uint32_t from, uint32_t to) {
    uint32_t move = 0, next = 0;
    while (!rules->move(board, from, move, &next) || next != to)
        move++;
    return rules->step(board, from, move);
}

bool oracle_path(const struct puzzle *puzzle, const struct board *board, struct path *path,
                 struct error *error) {
    struct oracle_result result;
    uint32_t *parents = explore(puzzle, board, &result);
    if (!parents)
        return out_of_memory(board, error);

    *path = (struct path){.length = result.answer};
    if (path->length > 0)
        path->steps = malloc((size_t)path->length * sizeof *path->steps);
    uint32_t state = puzzle->rules->goal(board);
    for (int32_t index = path->length - 1; path->steps && index >= 0; index--) {
        path->steps[index] = step_between(puzzle->rules, board, parents[state], state);
        state = parents[state];
    }
    free(parents);
    return path->length <= 0 || path->steps || out_of_memory(board, error);
}

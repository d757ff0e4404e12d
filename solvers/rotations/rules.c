/* The rules of `rotations`, as plainly as they can be put. A state is twice the index of the tail's
 * cell, plus the orientation. */
#include "solvers/rotations/rotations.h"

enum move { MOVE_RIGHT, MOVE_DOWN, MOVE_TURN, MOVE_COUNT };

struct snake {
    struct cell tail;
    bool vertical;
};

static uint32_t encode(const struct board *board, struct snake snake) {
    return 2 * (uint32_t)board_index(board, snake.tail.row, snake.tail.column) + snake.vertical;
}

static struct snake moved(const struct board *board, uint32_t state, uint32_t move) {
    const int32_t index = (int32_t)(state / 2);
    return (struct snake){.tail = {index / board->size + (move == MOVE_DOWN),
                                   index % board->size + (move == MOVE_RIGHT)},
                          .vertical = (state % 2 == VERTICAL) != (move == MOVE_TURN)};
}

static struct cell head_of(struct snake snake) {
    return (struct cell){snake.tail.row + snake.vertical, snake.tail.column + !snake.vertical};
}

static bool is_free(const struct board *board, struct cell cell) {
    return cell.row < board->size && cell.column < board->size &&
           board_at(board, cell.row, cell.column) == ROTATIONS_FREE;
}

static struct path_step start(const struct board *board) {
    (void)board;
    return (struct path_step){.cells = {{0, 0}, {0, 1}}};
}

static uint32_t goal(const struct board *board) {
    return encode(board, (struct snake){.tail = {board->size - 1, board->size - 2}});
}

static bool try_move(const struct board *board, uint32_t state, uint32_t move, uint32_t *next) {
    const struct snake snake = moved(board, state, move);
    const struct cell diagonal = {snake.tail.row + 1, snake.tail.column + 1};
    *next = encode(board, snake);
    return is_free(board, snake.tail) && is_free(board, head_of(snake)) &&
           (move != MOVE_TURN || is_free(board, diagonal));
}

static struct path_step step(const struct board *board, uint32_t state, uint32_t move) {
    static const char *const names[MOVE_COUNT] = {"right", "down", "turn"};
    const struct snake snake = moved(board, state, move);
    return (struct path_step){names[move], {snake.tail, head_of(snake)}};
}

const struct rules rotations_rules = {.states_per_cell = 2,
                                      .move_count = MOVE_COUNT,
                                      .start = start,
                                      .goal = goal,
                                      .move = try_move,
                                      .step = step};

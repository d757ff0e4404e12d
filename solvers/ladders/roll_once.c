/* `roll-once`: examine each square once, not six times, and queue few of them.
 *
 * A bitset holds the squares already rolled onto. The search is breadth first, so a second roll
 * onto a square comes no sooner than the first, and leads to the same place.
 *
 * Of the plain squares that one turn newly rolls onto, only the farthest is queued. Whatever a
 * nearer one could roll onto has either been rolled onto by now, or is within a roll of the
 * farthest too. The end of every jump is queued. */
#include <stdlib.h>

#include "solvers/ladders/variants.h"

/* Up to this many cells, allocating takes as long as searching, and the search uses the stack. */
enum { TINY_CELLS = 64 };

/* Marks the six squares after `square`, and returns a bit for each one that was not marked yet. */
static uint32_t mark_rolls(uint8_t *rolled, int32_t square) {
    uint8_t *bytes = &rolled[square >> 3];
    const uint32_t before = bytes[0] | (uint32_t)bytes[1] << 8;
    const uint32_t after = before | ((1U << LADDERS_DIE) - 1) << (square & 7);
    if (after == before)
        return 0;
    bytes[0] = (uint8_t)after;
    bytes[1] = (uint8_t)(after >> 8);
    return (after ^ before) >> (square & 7);
}

/* Queues what the rolls in `fresh` lead to, and returns the queue's new tail. */
static int32_t *take_turn(const struct board *board, int32_t square, uint32_t fresh,
                          int32_t *tail) {
    const int32_t size = board->size;
    int32_t rows_below = square / size, along = square % size, farthest = 0;
    for (; fresh; fresh >>= 1, square++) {
        if (fresh & 1) {
            const int32_t jump =
                board_at(board, size - 1 - rows_below, rows_below & 1 ? size - 1 - along : along);
            *tail = jump;
            tail += jump != LADDERS_PLAIN;
            farthest = jump == LADDERS_PLAIN ? square + 1 : farthest;
        }
        if (++along == size) {
            along = 0;
            rows_below++;
        }
    }
    *tail = farthest;
    return tail + (farthest != 0);
}

static int32_t search(const struct board *board, uint8_t *rolled, int32_t *queue) {
    const int32_t last = board->size * board->size;
    int32_t *tail = queue;
    *tail++ = 1;
    for (int32_t rolls = 0, *head = queue; head < tail; rolls++) {
        /* A square near the end wins next turn, unless another of its level has won already. */
        bool wins_next = false;
        for (const int32_t *level_end = tail; head < level_end; head++) {
            if (*head == last)
                return rolls;
            wins_next |= *head + LADDERS_DIE >= last;
            if (!wins_next)
                tail = take_turn(board, *head, mark_rolls(rolled, *head), tail);
        }
        if (wins_next)
            return rolls + 1;
    }
    return SOLVE_NO_PATH;
}

/* Each square rolled onto queues at most one. */
int32_t ladders_roll_once(const struct board *board) {
    if (board_cell_count(board) <= TINY_CELLS) {
        uint8_t rolled[TINY_CELLS / 8 + 2] = {0};
        int32_t queue[TINY_CELLS + LADDERS_DIE + 1];
        return search(board, rolled, queue);
    }
    uint8_t *rolled = calloc(board_cell_count(board) / 8 + 2, 1);
    int32_t *queue = malloc((board_cell_count(board) + LADDERS_DIE + 1) * sizeof *queue);
    const int32_t answer = rolled && queue ? search(board, rolled, queue) : SOLVE_NO_MEMORY;
    free(rolled);
    free(queue);
    return answer;
}

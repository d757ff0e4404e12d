/* A small board costs less to lay out in the order of the track than its bends cost in mispredicted
 * branches, and its search is over before any change of method would pay. So it gets the plainest
 * form of each idea, on the stack: turns that do not branch, from the first jump on,
 * or the textbook's own where jumps are the rule. */
#ifndef SOLVERS_LADDERS_TUNED_SMALL_H
#define SOLVERS_LADDERS_TUNED_SMALL_H

#include "solvers/ladders/tuned/scans.h"
#include "solvers/ladders/tuned/turns.h"

enum { SMALL_CELLS = SMALL_SIZE * SMALL_SIZE, SMALL_WORDS = SMALL_CELLS / WORD_BITS + 2 };

/* Square s goes to line[s]. The last four cells of a row overlap those before. */
ALWAYS_INLINE void lay_out(const struct board *board, int32_t *line) {
    const size_t size = (size_t)board->size, last = size * size;
    const int32_t *end = board->cells + last;
    for (size_t along = 0; along < size; along += 4) {
        const size_t column = along + 4 < size ? along : size - 4;
        int32_t __attribute__((vector_size(4 * sizeof(int32_t)))) quad;
        for (size_t before = 0; before < last; before += 2 * size)
            memcpy(line + 1 + before + column, end - before - size + column, sizeof quad);
        for (size_t through = 2 * size; through <= last; through += 2 * size) {
            memcpy(&quad, end - through + column, sizeof quad);
            quad = __builtin_shufflevector(quad, quad, 3, 2, 1, 0);
            memcpy(line + through - column - 3, &quad, sizeof quad);
        }
    }
    line[0] = LADDERS_PLAIN;
    memset(line + last + 1, 0xff, WORD_BITS * sizeof *line);
}

/* Tries the first six jumps in a row, as wall.c would. */
ALWAYS_INLINE bool first_wall_holds(const int32_t *line, const uint64_t *jumps, uint32_t words) {
    for (uint32_t first = 0; first < words * WORD_BITS; first += WORD_BITS - LADDERS_DIE) {
        const uint64_t bits = squares_from(jumps, first), pairs = bits & bits >> 1;
        const uint64_t walls = pairs & pairs >> 2 & pairs >> 4;
        if (walls) {
            const uint32_t wall = first + (uint32_t)__builtin_ctzll(walls);
            return highest_of(line, wall + LADDERS_DIE) < wall;
        }
    }
    return false;
}

/* A turn may overshoot the last square. That counts as standing on it, which a lower roll would. */
ALWAYS_INLINE int32_t search_line(const int32_t *line, const uint64_t *jumps, uint32_t last,
                                  int32_t rolls) {
    uint64_t rolled[SMALL_WORDS] = {0};
    int32_t queue[SMALL_CELLS + SPARE_ENTRIES], *tail = queue;
    *tail++ = 1 + rolls * LADDERS_DIE;
    for (const int32_t *head = queue; head < tail; rolls++) {
        for (const int32_t *end = tail; head < end; head++) {
            const uint32_t square = (uint32_t)*head;
            if (square >= last)
                return rolls;
            const uint32_t fresh = roll_from(rolled, square);
            const uint32_t plain = fresh & fresh_rolls(jumps, square);
            split_six(line + square + 1, false, fresh, &tail);
            *tail = (int32_t)(square + highest_roll[plain]);
            tail += plain != 0;
        }
    }
    return SOLVE_NO_PATH;
}

/* A guess from the first 64 squares, which only chooses the search. */
ALWAYS_INLINE bool is_mostly_jumps(const uint64_t *jumps) {
    return __builtin_popcountll(jumps[0]) > 2 * WORD_BITS / 3;
}

/* Where most squares hold a jump, most jumps lead nowhere new, and a turn for each would cost more
 * than the textbook's one test. */
__attribute__((noinline)) static int32_t search_thin_line(const int32_t *line, uint32_t last) {
    bool queued[SMALL_CELLS + 1];
    uint16_t queue[SMALL_CELLS], *tail = queue;
    memset(queued, false, last + 1);
    queued[1] = true;
    *tail++ = 1;
    int32_t rolls = 0;
    for (const uint16_t *head = queue; head < tail; rolls++) {
        if (queued[last])
            return rolls;
        for (const uint16_t *end = tail; head < end; head++) {
            const uint32_t square = *head;
            if (square + LADDERS_DIE >= last)
                return rolls + 1;
#pragma GCC unroll 6
            for (uint32_t roll = 1; roll <= LADDERS_DIE; roll++) {
                const int32_t jump = line[square + roll];
                const uint32_t next = jump < 0 ? square + roll : (uint32_t)jump;
                if (!queued[next]) {
                    queued[next] = true;
                    *tail++ = (uint16_t)next;
                }
            }
        }
    }
    return SOLVE_NO_PATH;
}

static int32_t solve_small(const struct board *board, bool test_walls) {
    const uint32_t last = (uint32_t)board_cell_count(board), words = last / WORD_BITS + 1;
    int32_t line[SMALL_CELLS + 1 + WORD_BITS];
    uint64_t jumps[SMALL_WORDS] = {0};
    lay_out(board, line);
    uint32_t first_jump = last + LADDERS_DIE;
    for (uint32_t word = words; word-- > 0;) {
        jumps[word] = filled_64(line + word * WORD_BITS, LADDERS_PLAIN, false);
        if (jumps[word])
            first_jump = word * WORD_BITS + (uint32_t)__builtin_ctzll(jumps[word]);
    }
    if (test_walls && first_wall_holds(line, jumps, words))
        return SOLVE_NO_PATH;
    if (is_mostly_jumps(jumps))
        return search_thin_line(line, last);
    return search_line(line, jumps, last, (int32_t)(first_jump - 2) / LADDERS_DIE);
}

#endif

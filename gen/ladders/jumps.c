/* The families of `ladders` whose jumps are scattered. They differ in where a jump may end. */
#include "gen/families.h"

struct range {
    int32_t low, high;
};

typedef struct range range_function(int32_t size, int32_t square);

static void scatter_jumps(struct board *board, double density, struct random *random,
                          range_function *range_of) {
    const int32_t last = board->size * board->size;
    board_fill(board, LADDERS_PLAIN);
    for (int32_t square = 2; density > 0 && square < last; square++) {
        if (random_chance(random, density)) {
            const struct range range = range_of(board->size, square);
            board->cells[ladders_index_of(board, square)] =
                random_between(random, range.low, range.high);
        }
    }
}

static struct range anywhere(int32_t size, int32_t square) {
    (void)square;
    return (struct range){1, size * size};
}

static struct range nearby(int32_t size, int32_t square) {
    const int32_t low = square - 2 * size, high = square + 2 * size;
    return (struct range){low < 1 ? 1 : low, high > size * size ? size * size : high};
}

static int32_t wall_start(int32_t size) {
    return (size * size - LADDERS_DIE) / 2 + 1;
}

/* A jump from below that ended on the wall would get past it, as its end is not looked at. */
static struct range never_past_wall(int32_t size, int32_t square) {
    const int32_t wall = wall_start(size);
    return square < wall + LADDERS_DIE ? (struct range){1, wall - 1} : anywhere(size, square);
}

void ladders_draw_random(struct board *board, double density, struct random *random) {
    scatter_jumps(board, density, random, anywhere);
}

void ladders_draw_local(struct board *board, double density, struct random *random) {
    scatter_jumps(board, density, random, nearby);
}

void ladders_draw_blocked(struct board *board, double density, struct random *random) {
    const int32_t wall = wall_start(board->size);
    scatter_jumps(board, density, random, never_past_wall);
    for (int32_t square = wall; square < wall + LADDERS_DIE; square++)
        board->cells[ladders_index_of(board, square)] = random_between(random, 1, wall - 1);
}

/* Every sixth square before the ladder is plain, so nothing keeps the player from it. */
void ladders_draw_early(struct board *board, double density, struct random *random) {
    scatter_jumps(board, density, random, nearby);
    const int32_t ladder = random_between(random, 2, board->size);
    for (int32_t square = ladder - LADDERS_DIE; square > 1; square -= LADDERS_DIE)
        board->cells[ladders_index_of(board, square)] = LADDERS_PLAIN;
    board->cells[ladders_index_of(board, ladder)] = board->size * board->size;
}

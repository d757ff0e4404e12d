/* The trial boards of `ladders`. */
#include "gen/trials.h"

#include "gen/families.h"
#include "gen/shapes.h"

/* Squares 2 and 3 each hold no jump or one of four. */
static void draw_numbered(struct board *board, uint32_t number, struct random *random) {
    (void)random;
    board_fill(board, LADDERS_PLAIN);
    for (int32_t square = 2; square <= 3; square++, number /= 5)
        if (number % 5 != 0)
            board->cells[ladders_index_of(board, square)] = (int32_t)(number % 5);
}

static void draw_any_density(struct board *board, uint32_t number, struct random *random) {
    const double density = random_between(random, 0, 20) / 20.0;
    (number % 2 ? ladders_draw_local : ladders_draw_random)(board, density, random);
}

/* Short jumps, mostly snakes, on most squares: long paths, chains of jumps and cycles. */
static void draw_snake_pit(struct board *board, uint32_t number, struct random *random) {
    const int32_t last = board->size * board->size;
    const double density = 0.4 + 0.1 * (number % 7);
    board_fill(board, LADDERS_PLAIN);
    for (int32_t square = 2; square < last; square++) {
        const int32_t end = square + random_between(random, -9, 3);
        if (random_chance(random, density) && end >= 1 && end <= last)
            board->cells[ladders_index_of(board, square)] = end;
    }
}

/* Every square falls back five, so the best roll gains one: a 20x20 board needs 394 rolls. */
static void draw_deepest(struct board *board, uint32_t number, struct random *random) {
    (void)number, (void)random;
    board_fill(board, LADDERS_PLAIN);
    for (int32_t square = 2; square < board->size * board->size; square++)
        board->cells[ladders_index_of(board, square)] = square > 5 ? square - 5 : 1;
}

static void draw_shape(struct board *board, uint32_t number, struct random *random) {
    (void)number;
    const struct shape shape = shape_at_random(random);
    ladders_draw_shape(board, &shape, random);
}

const struct trial_group ladders_trials[] = {
    {"every 2x2 board", 2, 2, 25, draw_numbered},   {"any density", 3, 3, 3000, draw_any_density},
    {"any density", 4, 20, 2000, draw_any_density}, {"snake pit", 3, 20, 600, draw_snake_pit},
    {"deepest", 3, 34, 32, draw_deepest},           {"any density", 21, 70, 100, draw_any_density},
    {"snake pit", 21, 70, 50, draw_snake_pit},      {"shapes", 21, 128, 216, draw_shape},
    {"shapes", 129, 320, 32, draw_shape},           {0},
};

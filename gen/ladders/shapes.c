/* A shape of `ladders` is up to three stretches of track, each with jumps of its own two kinds. */
#include "gen/shapes.h"

#include "solvers/ladders/ladders.h"

enum { STRETCHES = 3 };
enum gene { LENGTH, DENSITY, STRIDE, KIND, RARE_KIND, RARITY, REACH, ENDING, GENE_COUNT };
enum kind { ANYWHERE, NEARBY, SNAKE, LADDER, ITSELF, START, STONE, WITHIN, KIND_COUNT };

struct stretch {
    const uint8_t *genes;
    int32_t first, end;
    int32_t stride; /* every so many squares is a plain stepping stone; 0 for none */
};

static int32_t draw_end(const struct stretch *stretch, int32_t square, int32_t last,
                        struct random *random) {
    const uint8_t *genes = stretch->genes;
    const bool rare = random_between(random, 0, shape_scale(genes[RARITY], 1024)) == 0;
    const int32_t reach = shape_scale(genes[REACH], last / 2), stride = stretch->stride;
    const int32_t away = random_between(random, 0, reach);
    switch (genes[rare ? RARE_KIND : KIND] % KIND_COUNT) {
    case NEARBY:
        return square + 2 * away - reach;
    case SNAKE:
        return square - away;
    case LADDER:
        return square + reach;
    case ITSELF:
        return square;
    case START:
        return 1;
    case STONE:
        return stride ? (square - away) / stride * stride : square - reach;
    case WITHIN:
        return random_between(random, 1, stretch->end - 1);
    default:
        return random_between(random, 1, last);
    }
}

static void draw_stretch(struct board *board, const struct stretch *stretch,
                         struct random *random) {
    static const double densities[] = {0, 0.003, 0.03, 0.1, 0.3, 0.8, 1, 1};
    const int32_t last = board->size * board->size;
    for (int32_t square = stretch->first; square < stretch->end; square++) {
        if ((stretch->stride && square % stretch->stride == 0) ||
            !random_chance(random, densities[stretch->genes[DENSITY] / 2]))
            continue;
        const int32_t end = draw_end(stretch, square, last, random);
        board->cells[ladders_index_of(board, square)] = end < 1 ? 1 : end > last ? last : end;
    }
    /* It may end in a wall of ladders to the goal, or of snakes to the start. */
    const int32_t ending = stretch->genes[ENDING] % 4;
    for (int32_t back = 1; ending < 2 && back <= LADDERS_DIE && stretch->end - back > 1; back++)
        board->cells[ladders_index_of(board, stretch->end - back)] = ending ? last : 1;
}

void ladders_draw_shape(struct board *board, const struct shape *shape, struct random *random) {
    const int32_t last = board->size * board->size;
    board_fill(board, LADDERS_PLAIN);
    for (int32_t index = 0, first = 2; index < STRETCHES && first < last; index++) {
        const uint8_t *genes = &shape->genes[index * GENE_COUNT];
        const int32_t length =
            index + 1 < STRETCHES ? shape_scale(genes[LENGTH], last - first) : last - first;
        const int32_t stride = genes[STRIDE] < 10 ? 2 + genes[STRIDE] / 2 : 0;
        draw_stretch(board, &(struct stretch){genes, first, first + length, stride}, random);
        first += length;
    }
}

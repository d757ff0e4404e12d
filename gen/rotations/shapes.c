/* A shape of `rotations` is cluttered or solid ground, with a room at the start, up to three kinds
 * of passage, and perhaps a wall. */
#include "gen/shapes.h"

#include "gen/families.h"

enum { PASSAGE_KINDS = 3 };
enum gene { GROUND, ROOM_ROWS, ROOM_COLUMNS, ROOM_CLUTTER, WALL, WALL_PLACE, PASSAGES };
enum passage_gene { COPIES, RIGHT_LEG, DOWN_LEG, WIDTH, LENGTH, REGULAR, PASSAGE_GENES };

/* Frees a rectangle but for its clutter, as far as it lies on the board. */
static void carve(struct board *board, struct cell first, int32_t rows, int32_t columns,
                  double clutter, struct random *random) {
    for (int32_t row = first.row; row < first.row + rows && row < board->size; row++)
        for (int32_t column = first.column; column < first.column + columns && column < board->size;
             column++)
            board->cells[board_index(board, row, column)] = random_chance(random, clutter);
}

static int32_t draw_leg(const uint8_t *genes, enum passage_gene gene, int32_t room, int32_t size,
                        struct random *random) {
    const int32_t longest = shape_scale(genes[gene], size);
    const int32_t leg = genes[REGULAR] % 2 ? longest : random_between(random, 1, longest);
    return leg < room ? leg : room;
}

static void draw_passage(struct board *board, const uint8_t *genes, struct random *random) {
    const int32_t size = board->size, width = genes[WIDTH] < 10 ? 1 : genes[WIDTH] - 8;
    const int32_t length = genes[LENGTH] < 8 ? shape_scale(genes[LENGTH] + 8, 2 * size) : 2 * size;
    struct cell bend = {0, 0};
    for (bool down = genes[REGULAR] / 2 % 2;
         bend.row + bend.column < length && bend.row + bend.column < 2 * size - 4; down = !down) {
        int32_t *along = down ? &bend.row : &bend.column;
        const int32_t leg =
            draw_leg(genes, down ? DOWN_LEG : RIGHT_LEG, size - 2 - *along, size, random);
        carve(board, bend, 2, 2, 0, random);
        carve(board, bend, down ? leg : width, down ? width : leg, 0, random);
        *along += leg;
    }
    carve(board, bend, 2, 2, 0, random);
}

void rotations_draw_shape(struct board *board, const struct shape *shape, struct random *random) {
    static const double clutters[] = {0, 0.05, 0.15, 0.25, 0.35, 0.6, 1, 1};
    const uint8_t *genes = shape->genes;
    const int32_t size = board->size;
    const struct cell start = {0, 0};
    carve(board, start, size, size, clutters[genes[GROUND] / 2], random);
    carve(board, start, shape_scale(genes[ROOM_ROWS], size), shape_scale(genes[ROOM_COLUMNS], size),
          clutters[genes[ROOM_CLUTTER] / 2], random);
    for (const uint8_t *passage = genes + PASSAGES;
         passage < genes + PASSAGES + PASSAGE_KINDS * PASSAGE_GENES; passage += PASSAGE_GENES)
        for (int32_t copy = 6; copy < passage[COPIES]; copy += 3)
            draw_passage(board, passage, random);
    const int32_t diagonal = 2 * size - 1 - shape_scale(genes[WALL_PLACE], 2 * size - 3);
    for (int32_t row = 0; genes[WALL] < 4 && row < size; row++)
        if (diagonal - row >= 0 && diagonal - row < size)
            board->cells[board_index(board, row, diagonal - row)] = ROTATIONS_BLOCKED;
    board->cells[0] = board->cells[1] = ROTATIONS_FREE;
}

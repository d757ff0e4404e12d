/* Boards of no family: a few numbers describe a shape, so that a search can change it a little at a
 * time. Shapes mix what the families keep apart, such as open ground, corridors and early ends.
 * Like the trial boards, they may change between releases. */
#ifndef GEN_SHAPES_H
#define GEN_SHAPES_H

#include "common/random.h"
#include "solvers/board.h"

enum { SHAPE_GENES = 24, SHAPE_GENE_VALUES = 16 };

struct shape {
    uint8_t genes[SHAPE_GENES]; /* each below SHAPE_GENE_VALUES; any such shape is valid */
};

typedef void shape_function(struct board *board, const struct shape *shape, struct random *random);

shape_function ladders_draw_shape, rotations_draw_shape;

static inline struct shape shape_at_random(struct random *random) {
    struct shape shape;
    for (size_t index = 0; index < SHAPE_GENES; index++)
        shape.genes[index] = (uint8_t)random_between(random, 0, SHAPE_GENE_VALUES - 1);
    return shape;
}

/* From 1 to `most`, on a scale that is roughly logarithmic. */
static inline int32_t shape_scale(uint8_t gene, int32_t most) {
    const int32_t bits = 32 - __builtin_clz((uint32_t)most);
    const int32_t halvings = (SHAPE_GENE_VALUES - 1 - gene) * bits * 2 / (SHAPE_GENE_VALUES - 1);
    const int32_t value = (halvings % 2 ? most - most / 4 : most) >> halvings / 2;
    return value < 1 ? 1 : value;
}

#endif

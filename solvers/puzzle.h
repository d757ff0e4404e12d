/* The puzzle descriptor: all that code outside a puzzle's own folder knows about it. */
#ifndef SOLVERS_PUZZLE_H
#define SOLVERS_PUZZLE_H

#include "solvers/variant.h"

struct cell {
    int32_t row, column;
};

/* One move of a path, and the two cells that it involves. */
struct path_step {
    const char *move;
    struct cell cells[2];
};

enum { RULES_START = 0, CELL_TEXT_SIZE = 32, STEP_TEXT_SIZE = 96 };

/* The game as a graph, for the oracle. States are numbered from RULES_START. */
struct rules {
    uint32_t states_per_cell;
    uint32_t move_count;
    struct path_step (*start)(const struct board *board); /* the cells, without a move */
    uint32_t (*goal)(const struct board *board);
    /* False if the move is not allowed. */
    bool (*move)(const struct board *board, uint32_t state, uint32_t move, uint32_t *next);
    struct path_step (*step)(const struct board *board, uint32_t state, uint32_t move);
};

/* How the report shows a puzzle. */
struct portrait {
    const char *summary; /* completes "NAME: ..." in one sentence */
    const char *legend;  /* how to read a drawn board */
    int32_t size;        /* of a drawn board */
    /* Optional: where a cell that is not blank leads. Without it such a cell is drawn as a wall. */
    struct cell (*leads_to)(const struct board *board, struct cell cell);
};

struct puzzle {
    const char *name;
    struct portrait portrait;
    const char *leetcode_function;
    int32_t original_size_limit;
    int32_t blank; /* the value of a cell with nothing on it */
    const struct rules *rules;
    const struct variant *variants; /* ends with a row that has no name */
    const struct factor *factors;   /* the same; each variant's levels are in this order */

    /* Names the first cell that breaks the rules. */
    bool (*check)(const struct board *board, struct error *error);
    /* Fills `smaller`, whose size is one less, in one of size * size ways. It may be invalid. */
    void (*shrink)(const struct board *board, uint32_t way, struct board *smaller);
    void (*draw_cell)(const struct board *board, struct cell cell, char text[CELL_TEXT_SIZE]);
    void (*describe_step)(const struct board *board, const struct path_step *step,
                          char text[STEP_TEXT_SIZE]);
};

/* For `check`: puts the cell's place in front of the error, and returns false. */
bool puzzle_blame_cell(const struct board *board, size_t index, struct error *error);

#endif

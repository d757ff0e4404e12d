/* The list of the 16 factorial variants. It yields their functions and their registry rows. */
#ifndef SOLVERS_FACTORIAL_H
#define SOLVERS_FACTORIAL_H

#include "solvers/variant.h"

enum depth { DEPTH_level, DEPTH_dist };
enum coords { COORDS_2d, COORDS_linear };
enum visited { VISITED_byte, VISITED_bitset };
enum queue { QUEUE_aos, QUEUE_soa };

/* The same four, with their words, for a puzzle's descriptor. */
extern const struct factor factorial_factors[];

/* Always a constant passed by value to inlined code, so every `if` on it folds away. */
struct choices {
    enum depth depth;
    enum coords coords;
    enum visited visited;
    enum queue queue;
    bool oriented; /* not a factor: whether the puzzle's states have an orientation */
};

/* For the rows of the twins. */
// clang-format off
#define GOAL_CHOICE {.name = "goal", .levels = {"pop", "push"}, \
    .words = {"testing for the goal on pop", "testing for the goal on push"}}
#define CAPACITY_CHOICE {.name = "capacity", .levels = {"whole", "ring"}, \
    .words = {"a queue of full size", "a ring buffer that grows"}}
#define MARKS_CHOICE {.name = "marks", .levels = {"apart", "merged"}, \
    .words = {"a separate visited set", "distances as visited set"}}
#define BOARD_CHOICE {.name = "board", .levels = {"copied", "in-place"}, \
    .words = {"copying the board first", "reading the board in place"}}
#define STATE_CHOICE {.name = "state", .levels = {"row-column", "index"}, \
    .words = {"a 2D index", "a linear index without a copy"}}
#define BLOCKS_CHOICE {.name = "blocks", .levels = {"one", "separate"}, \
    .words = {"one malloc for all arrays", "a malloc for each array"}}
// clang-format on

// clang-format off
#define FOR_EACH_FACTORIAL(X, puzzle)      \
    X(puzzle, level, 2d,     byte,   aos)  \
    X(puzzle, level, 2d,     byte,   soa)  \
    X(puzzle, level, 2d,     bitset, aos)  \
    X(puzzle, level, 2d,     bitset, soa)  \
    X(puzzle, level, linear, byte,   aos)  \
    X(puzzle, level, linear, byte,   soa)  \
    X(puzzle, level, linear, bitset, aos)  \
    X(puzzle, level, linear, bitset, soa)  \
    X(puzzle, dist,  2d,     byte,   aos)  \
    X(puzzle, dist,  2d,     byte,   soa)  \
    X(puzzle, dist,  2d,     bitset, aos)  \
    X(puzzle, dist,  2d,     bitset, soa)  \
    X(puzzle, dist,  linear, byte,   aos)  \
    X(puzzle, dist,  linear, byte,   soa)  \
    X(puzzle, dist,  linear, bitset, aos)  \
    X(puzzle, dist,  linear, bitset, soa)
// clang-format on

#define FACTORIAL_FUNCTION(puzzle, d, c, v, q) puzzle##_##d##_##c##_##v##_##q

#define FACTORIAL_DECLARE(puzzle, d, c, v, q) solve_function FACTORIAL_FUNCTION(puzzle, d, c, v, q);

/* Needs the puzzle's `search(choices, board)` and its constant `PUZZLE_oriented`. */
#define FACTORIAL_DEFINE(puzzle, d, c, v, q)                                                       \
    int32_t FACTORIAL_FUNCTION(puzzle, d, c, v, q)(const struct board *board) {                    \
        return search(                                                                             \
            (struct choices){DEPTH_##d, COORDS_##c, VISITED_##v, QUEUE_##q, puzzle##_oriented},    \
            board);                                                                                \
    }

#define DESCRIBE_level "counts levels"
#define DESCRIBE_dist "distance array"
#define DESCRIBE_2d "2D coordinates"
#define DESCRIBE_linear "linear index"
#define DESCRIBE_byte "visited bytes"
#define DESCRIBE_bitset "visited bitset"
#define DESCRIBE_aos "queue of records"
#define DESCRIBE_soa "queue with an array per field"

#define FACTORIAL_ROW(puzzle, d, c, v, q)                                                          \
    {.name = #d "-" #c "-" #v "-" #q,                                                              \
     .description = "BFS: " DESCRIBE_##d ", " DESCRIBE_##c ", " DESCRIBE_##v ", " DESCRIBE_##q,    \
     .solve = FACTORIAL_FUNCTION(puzzle, d, c, v, q),                                              \
     .role = ROLE_FACTORIAL,                                                                       \
     .slow = true,                                                                                 \
     .bytes_per_cell = puzzle##_oriented ? 35 : 14,                                                \
     .levels = {#d, #c, #v, #q},                                                                   \
     .moot_factor = !puzzle##_oriented && COORDS_##c == COORDS_linear ? "queue" : NULL},

#endif

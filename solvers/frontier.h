/* The queue, visited set and depth of the factorial searches: one small helper per choice.
 *
 * A search calls frontier_offer for each successor and frontier_next for the next state, and reads
 * like the textbook. All 16 forms visit the same states in the same order.
 *
 * A comment of the form CHOICE=LEVEL marks lines for the report to quote, up to the end of their
 * block or a blank line. */
#ifndef SOLVERS_FRONTIER_H
#define SOLVERS_FRONTIER_H

#include <string.h>

#include "solvers/arrays.h"
#include "solvers/factorial.h"

/* A file may make one of these true before it includes a search, to change one further thing in it.
 * Unlike a field of `choices` they are folded before inlining, and leave the factorial's code
 * alone. */
#ifndef TWIN_GOAL_ON_PUSH
#define TWIN_GOAL_ON_PUSH false
#endif
#ifndef TWIN_RING
#define TWIN_RING false
#endif
#ifndef TWIN_MERGED
#define TWIN_MERGED false
#endif
#ifndef TWIN_IN_PLACE
#define TWIN_IN_PLACE false
#endif

/* `at` is a column with 2D coordinates and the whole index with linear ones, which have no row.
 * A field that the choices do not use is never stored. */
struct state {
    int32_t row;
    int32_t at;
    uint8_t orientation;
};

/* A linear table is one flat array. A 2D table also has a pointer to each row. */
struct table {
    void *flat;
    void **rows;
};

enum { FIRST_RING_SIZE = 64 };

struct frontier {
    int32_t *records;    /* aos */
    int32_t *rows, *ats; /* soa */
    uint8_t *orientations;
    size_t head, tail;
    size_t ring_size; /* ring: a power of two */
    struct table visited;
    struct table distances; /* dist */
    size_t level_end;       /* level */
    int32_t depth;          /* of the state that frontier_next gave last */
};

ALWAYS_INLINE struct table table_create(const struct choices choices, void *flat, void **pointers,
                                        size_t rows, size_t row_bytes) {
    if (choices.coords == COORDS_2d)
        for (size_t row = 0; row < rows; row++)
            pointers[row] = (char *)flat + row * row_bytes;
    return (struct table){flat, pointers};
}

ALWAYS_INLINE void *table_row(const struct choices choices, const struct table *table,
                              const struct state state) {
    return choices.coords == COORDS_linear ? table->flat : table->rows[state.row];
}

ALWAYS_INLINE size_t table_slot(const struct choices choices, const struct state state) {
    return choices.oriented ? 2 * (size_t)state.at + state.orientation : (size_t)state.at;
}

/* The board's own row pointers, for 2D indexing. */
ALWAYS_INLINE const int32_t **board_row_pointers(const struct board *board, const int32_t **rows) {
    for (int32_t row = 0; row < board->size; row++)
        rows[row] = &board->cells[board_index(board, row, 0)];
    return rows;
}

/* Marks the state, and says whether it was new. */
ALWAYS_INLINE bool visit(const struct choices choices, const struct table *visited,
                         const struct state state) {
    const size_t slot = table_slot(choices, state);
    if (choices.visited == VISITED_bitset) {
        /* visited=bitset */
        uint64_t *word = (uint64_t *)table_row(choices, visited, state) + slot / 64;
        const uint64_t bit = UINT64_C(1) << (slot % 64);
        if (*word & bit)
            return false;
        *word |= bit;
    } else {
        /* visited=byte */
        uint8_t *byte = (uint8_t *)table_row(choices, visited, state) + slot;
        if (*byte)
            return false;
        *byte = 1;
    }
    return true;
}

ALWAYS_INLINE int32_t *distance_of(const struct choices choices, const struct frontier *frontier,
                                   const struct state state) {
    return (int32_t *)table_row(choices, &frontier->distances, state) + table_slot(choices, state);
}

/* A record is `at`, then `row` and `orientation` where they are used, padded as a struct is. */
ALWAYS_INLINE size_t record_words(const struct choices choices) {
    return 1U + (choices.coords == COORDS_2d) + choices.oriented;
}

/* The ring lies at the start of an array with room for every state, and doubles in place.
 *
 * `head` and `tail` count on without wrapping, and one more bit of them now tells the slot. With
 * the full ring in both halves, every record is where either value of that bit looks for it. No
 * record has a slot beyond `tail`, so the copy stops there, and stays within the array. */
ALWAYS_INLINE void ring_grow(const struct choices choices, struct frontier *frontier) {
    const size_t size = frontier->ring_size, words = record_words(choices);
    const size_t copied = frontier->tail < 2 * size ? frontier->tail - size : size;
    memcpy(frontier->records + size * words, frontier->records, copied * words * sizeof(int32_t));
    frontier->ring_size = 2 * size;
}

ALWAYS_INLINE void queue_push(const struct choices choices, struct frontier *frontier,
                              const struct state state) {
    size_t index = 0;
    if (TWIN_RING) {
        /* capacity=ring */
        if (__builtin_expect(frontier->tail - frontier->head == frontier->ring_size, 0))
            ring_grow(choices, frontier);
        index = frontier->tail++ & (frontier->ring_size - 1);
    } else {
        /* capacity=whole */
        index = frontier->tail++;
    }
    if (choices.queue == QUEUE_aos) {
        /* queue=aos */
        int32_t *record = frontier->records + index * record_words(choices);
        record[0] = state.at;
        if (choices.coords == COORDS_2d)
            record[1] = state.row;
        if (choices.oriented)
            record[record_words(choices) - 1] = state.orientation;
    } else {
        /* queue=soa */
        frontier->ats[index] = state.at;
        if (choices.coords == COORDS_2d)
            frontier->rows[index] = state.row;
        if (choices.oriented)
            frontier->orientations[index] = state.orientation;
    }
}

ALWAYS_INLINE struct state queue_pop(const struct choices choices, struct frontier *frontier) {
    const size_t index =
        TWIN_RING ? frontier->head++ & (frontier->ring_size - 1) : frontier->head++;
    struct state state = {0};
    if (choices.queue == QUEUE_aos) {
        const int32_t *record = frontier->records + index * record_words(choices);
        state.at = record[0];
        if (choices.coords == COORDS_2d)
            state.row = record[1];
        if (choices.oriented)
            state.orientation = (uint8_t)record[record_words(choices) - 1];
    } else {
        state.at = frontier->ats[index];
        if (choices.coords == COORDS_2d)
            state.row = frontier->rows[index];
        if (choices.oriented)
            state.orientation = frontier->orientations[index];
    }
    return state;
}

/* The positions that a state can have: `rows` rows of `width`. Linear coordinates have one row. */
struct extent {
    size_t rows, width;
};

ALWAYS_INLINE size_t row_slots(const struct choices choices, const struct extent extent) {
    return choices.oriented ? 2 * extent.width : extent.width;
}

ALWAYS_INLINE size_t visited_row_bytes(const struct choices choices, const struct extent extent) {
    const size_t slots = row_slots(choices, extent);
    return choices.visited == VISITED_bitset ? (slots + 63) / 64 * 8 : slots;
}

/* The sizes of the arrays that have room for every state. The search adds that of its board. */
ALWAYS_INLINE struct arrays frontier_arrays(const struct choices choices,
                                            const struct extent extent) {
    const size_t states = extent.rows * row_slots(choices, extent);
    const size_t row_pointers = choices.coords == COORDS_2d ? extent.rows * sizeof(void *) : 0;
    struct arrays arrays = {0};
    if (!TWIN_MERGED) {
        arrays.bytes[ARRAY_VISITED] = extent.rows * visited_row_bytes(choices, extent);
        arrays.bytes[ARRAY_VISITED_ROWS] = row_pointers;
    }
    if (choices.depth == DEPTH_dist) {
        arrays.bytes[ARRAY_DISTANCES] = states * sizeof(int32_t);
        arrays.bytes[ARRAY_DISTANCE_ROWS] = row_pointers;
    }
    if (choices.queue == QUEUE_aos) {
        arrays.bytes[ARRAY_RECORDS] = states * record_words(choices) * sizeof(int32_t);
    } else {
        arrays.bytes[ARRAY_ATS] = states * sizeof(int32_t);
        arrays.bytes[ARRAY_ROWS] = choices.coords == COORDS_2d ? states * sizeof(int32_t) : 0;
        arrays.bytes[ARRAY_ORIENTATIONS] = choices.oriented ? states : 0;
    }
    return arrays;
}

/* An empty frontier in those arrays. It clears what marks the visited states, and nothing else:
 * calloc would clear the queue too, which lies in the same block. */
ALWAYS_INLINE struct frontier frontier_create(const struct choices choices,
                                              const struct extent extent,
                                              const struct arrays *arrays) {
    void *const *starts = arrays->starts;
    struct frontier frontier = {.records = starts[ARRAY_RECORDS],
                                .rows = starts[ARRAY_ROWS],
                                .ats = starts[ARRAY_ATS],
                                .orientations = starts[ARRAY_ORIENTATIONS],
                                .ring_size = FIRST_RING_SIZE,
                                .depth = -1};
    if (TWIN_MERGED) {
        memset(starts[ARRAY_DISTANCES], 0xff, arrays->bytes[ARRAY_DISTANCES]);
    } else {
        memset(starts[ARRAY_VISITED], 0, arrays->bytes[ARRAY_VISITED]);
        frontier.visited = table_create(choices, starts[ARRAY_VISITED], starts[ARRAY_VISITED_ROWS],
                                        extent.rows, visited_row_bytes(choices, extent));
    }
    if (choices.depth == DEPTH_dist)
        frontier.distances =
            table_create(choices, starts[ARRAY_DISTANCES], starts[ARRAY_DISTANCE_ROWS], extent.rows,
                         row_slots(choices, extent) * sizeof(int32_t));
    return frontier;
}

/* Queues a state one move beyond the current one (or the start), unless it has been seen. Merged,
 * an unseen state has a distance of -1. */
ALWAYS_INLINE void frontier_offer(const struct choices choices, struct frontier *frontier,
                                  const struct state state) {
    if (TWIN_MERGED) {
        /* marks=merged */
        if (*distance_of(choices, frontier, state) >= 0)
            return;
    } else {
        /* marks=apart */
        if (!visit(choices, &frontier->visited, state))
            return;
    }
    if (choices.depth == DEPTH_dist)
        /* depth=dist */
        *distance_of(choices, frontier, state) = frontier->depth + 1;
    queue_push(choices, frontier, state);
}

/* The same, and says whether that has queued the goal. */
ALWAYS_INLINE bool frontier_offer_finds(const struct choices choices, struct frontier *frontier,
                                        const struct state state, const struct state goal) {
    /* goal=push */
    const size_t queued = frontier->tail;
    frontier_offer(choices, frontier, state);
    return frontier->tail != queued && state.row == goal.row && state.at == goal.at;
}

/* Takes the next state and sets frontier->depth to its distance. False when none is left. */
ALWAYS_INLINE bool frontier_next(const struct choices choices, struct frontier *frontier,
                                 struct state *state) {
    if (choices.depth == DEPTH_dist) {
        if (frontier->head == frontier->tail)
            return false;
        *state = queue_pop(choices, frontier);
        /* depth=dist */
        frontier->depth = *distance_of(choices, frontier, *state);

        return true;
    }
    /* depth=level */
    if (frontier->head == frontier->level_end) {
        if (frontier->head == frontier->tail)
            return false;
        frontier->level_end = frontier->tail;
        frontier->depth++;
    }

    *state = queue_pop(choices, frontier);
    return true;
}

#endif

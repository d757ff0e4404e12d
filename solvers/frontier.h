/* The queue, visited set and depth of the factorial searches: one small helper per choice.
 *
 * A search calls frontier_offer for each successor and frontier_next for the next state, and reads
 * like the textbook. All 16 forms visit the same states in the same order.
 *
 * A comment of the form CHOICE=LEVEL marks lines for the report to quote, up to the end of their
 * block or a blank line. */
#ifndef SOLVERS_FRONTIER_H
#define SOLVERS_FRONTIER_H

#include <stdlib.h>
#include <string.h>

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
    bool ring_failed; /* it could not grow, so a state was lost */
    struct table visited;
    struct table distances; /* dist */
    size_t level_end;       /* level */
    int32_t depth;          /* of the state that frontier_next gave last */
};

ALWAYS_INLINE bool table_create(const struct choices choices, struct table *table, size_t rows,
                                size_t row_bytes) {
    table->flat = malloc(rows * row_bytes);
    if (!table->flat || choices.coords == COORDS_linear)
        return table->flat != NULL;
    table->rows = malloc(rows * sizeof *table->rows);
    for (size_t row = 0; table->rows && row < rows; row++)
        table->rows[row] = (char *)table->flat + row * row_bytes;
    return table->rows != NULL;
}

ALWAYS_INLINE void *table_row(const struct choices choices, const struct table *table,
                              const struct state state) {
    return choices.coords == COORDS_linear ? table->flat : table->rows[state.row];
}

ALWAYS_INLINE size_t table_slot(const struct choices choices, const struct state state) {
    return choices.oriented ? 2 * (size_t)state.at + state.orientation : (size_t)state.at;
}

/* The board's own row pointers, for 2D indexing. The caller frees them. */
ALWAYS_INLINE const int32_t **board_row_pointers(const struct board *board) {
    const int32_t **rows = malloc((size_t)board->size * sizeof *rows);
    for (int32_t row = 0; rows && row < board->size; row++)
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

ALWAYS_INLINE bool queue_create(const struct choices choices, struct frontier *frontier,
                                size_t capacity) {
    if (TWIN_RING)
        capacity = frontier->ring_size = FIRST_RING_SIZE;
    if (choices.queue == QUEUE_aos) {
        frontier->records = malloc(capacity * record_words(choices) * sizeof(int32_t));
        return frontier->records != NULL;
    }
    frontier->ats = malloc(capacity * sizeof(int32_t));
    if (choices.coords == COORDS_2d)
        frontier->rows = malloc(capacity * sizeof(int32_t));
    if (choices.oriented)
        frontier->orientations = malloc(capacity);
    return frontier->ats && (choices.coords != COORDS_2d || frontier->rows) &&
           (!choices.oriented || frontier->orientations);
}

/* `head` and `tail` count on without wrapping, and one more bit of them now tells the slot. With
 * the full ring in both halves, every record is where either value of that bit looks for it. */
ALWAYS_INLINE bool ring_grow(const struct choices choices, struct frontier *frontier) {
    const size_t words = frontier->ring_size * record_words(choices);
    int32_t *records = realloc(frontier->records, 2 * words * sizeof *records);
    frontier->ring_failed |= !records;
    if (!records)
        return false;
    memcpy(records + words, records, words * sizeof *records);
    frontier->records = records;
    frontier->ring_size *= 2;
    return true;
}

ALWAYS_INLINE void queue_push(const struct choices choices, struct frontier *frontier,
                              const struct state state) {
    size_t index = 0;
    if (TWIN_RING) {
        /* capacity=ring */
        if (__builtin_expect(frontier->tail - frontier->head == frontier->ring_size, 0) &&
            !ring_grow(choices, frontier))
            return;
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

/* Makes room for every state of `rows` rows of `width` positions; linear coordinates have one row.
 * Clears whatever marks the visited states. Free it whether or not this succeeds. */
ALWAYS_INLINE bool frontier_create(const struct choices choices, struct frontier *frontier,
                                   size_t rows, size_t width) {
    const size_t slots = choices.oriented ? 2 * width : width;
    *frontier = (struct frontier){.depth = -1};
    if (!TWIN_MERGED) {
        const size_t visited_bytes =
            choices.visited == VISITED_bitset ? (slots + 63) / 64 * 8 : slots;
        if (!table_create(choices, &frontier->visited, rows, visited_bytes))
            return false;
        memset(frontier->visited.flat, 0, rows * visited_bytes);
    }
    if (choices.depth == DEPTH_dist &&
        !table_create(choices, &frontier->distances, rows, slots * sizeof(int32_t)))
        return false;
    if (TWIN_MERGED)
        memset(frontier->distances.flat, 0xff, rows * slots * sizeof(int32_t));
    return queue_create(choices, frontier, rows * slots);
}

ALWAYS_INLINE void frontier_free(struct frontier *frontier) {
    free(frontier->records);
    free(frontier->rows);
    free(frontier->ats);
    free(frontier->orientations);
    free(frontier->visited.flat);
    free(frontier->visited.rows);
    free(frontier->distances.flat);
    free(frontier->distances.rows);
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

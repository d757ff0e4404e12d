#include "bench/measure/pool.h"

#include <math.h>
#include <string.h>

#include "bench/support/arena.h"
#include "bench/support/interrupt.h"
#include "gen/board_file.h"
#include "solvers/oracle.h"
#include "solvers/registry.h"

/* Enough boards that the CPU cannot learn their branches, and that one odd board does not decide.
 */
enum { POOL_CELLS = 200000, POOL_LEAST = 4, POOL_MOST = 256 };
enum { SAMPLE_CELLS = 10000000, SAMPLE_LEAST = 4, SAMPLE_MOST = 400 };

/* Board i of a run with seed S is the board of seed 1000 S + i, so runs share no boards. */
enum { SEEDS_PER_RUN = 1000 };

static size_t boards_within(size_t cells, int32_t size, size_t least, size_t most) {
    const size_t count = cells / ((size_t)size * (size_t)size);
    return count < least ? least : count > most ? most : count;
}

size_t pool_size_for(int32_t size) {
    return boards_within(POOL_CELLS, size, POOL_LEAST, POOL_MOST);
}

static struct recipe recipe_of(const struct pool *pool, size_t index) {
    struct recipe recipe = pool->recipe;
    recipe.seed += index;
    return recipe;
}

struct filling {
    struct pool *pool;
    double states;
};

static bool add_entry(struct filling *filling, const struct board *board, uint32_t draw,
                      struct error *error) {
    struct pool *pool = filling->pool;
    struct oracle_result result;
    if (!interrupt_check(error) || !oracle_solve(pool->puzzle, board, &result, error))
        return false;
    filling->states += (double)result.states_expanded;
    APPEND(pool->entries, pool->count, (struct pool_entry){.draw = draw, .answer = result.answer});
    return true;
}

static bool keep_board(struct board *board, void *context, struct error *error) {
    struct filling *filling = context;
    struct pool *pool = filling->pool;
    if (board->size != pool->recipe.size)
        return true;
    if (!add_entry(filling, board, 0, error))
        return false;
    pool->entries[pool->count - 1].board = *board;
    board->cells = NULL;
    return true;
}

static bool generate(struct filling *filling, struct error *error) {
    struct pool *pool = filling->pool;
    while (pool->count < pool_size_for(pool->recipe.size)) {
        const struct recipe recipe = recipe_of(pool, pool->count);
        struct board board;
        uint32_t draw = 0;
        if (!recipe_generate(&recipe, &board, &draw, error)) {
            pool->count = 0;
            return draw == FAMILY_MAX_DRAWS;
        }
        const bool ok = add_entry(filling, &board, draw, error);
        board_free(&board);
        if (!ok)
            return false;
    }
    return true;
}

static bool sample_solvable(const struct pool *pool, struct workload *workload,
                            struct error *error) {
    const struct recipe recipe = recipe_of(pool, SEEDS_PER_RUN - 1);
    if (!recipe.family->redraw_until_solvable || recipe.family->finish) {
        /* No board was redrawn for its own answer, so the pool is a fair sample. */
        double solved = 0;
        for (size_t index = 0; index < pool->count; index++)
            solved += pool->entries[index].answer != SOLVE_NO_PATH;
        workload->sampled = (uint32_t)pool->count;
        workload->solvable_share = pool->count ? solved / (double)pool->count : NAN;
        return true;
    }
    workload->sampled =
        (uint32_t)boards_within(SAMPLE_CELLS, recipe.size, SAMPLE_LEAST, SAMPLE_MOST);
    struct board board;
    bool ok = board_create(&board, recipe.size, error);
    uint32_t solved = 0;
    for (uint32_t draw = 0; ok && draw < workload->sampled; draw++) {
        bool solvable = false;
        ok = recipe_try(&recipe, draw, &board, &solvable, error);
        solved += solvable;
    }
    board_free(&board);
    workload->solvable_share = (double)solved / workload->sampled;
    return ok;
}

bool pool_prepare(struct pool *pool, const struct run *run, struct workload *workload,
                  struct error *error) {
    *pool = (struct pool){
        .puzzle = puzzle_find(workload->puzzle, error),
        .recipe = {NULL, workload->size, workload->density, run->seed * SEEDS_PER_RUN},
        .repeats = 1};
    struct filling filling = {.pool = pool};
    if (!pool->puzzle)
        return false;
    if (workload->file) {
        if (!board_file_load(run_input_path(run, workload->file), pool->puzzle, keep_board,
                             &filling, error))
            return false;
        /* A pass as long as a generated pool's keeps the timer's own cost out of it. */
        while (pool->count && (pool->repeats + 1) * pool->count <=
                                  boards_within(POOL_CELLS, workload->size, 1, POOL_MOST))
            pool->repeats++;
    } else {
        pool->recipe.family = family_find(pool->puzzle, workload->family, error);
        if (!pool->recipe.family || !generate(&filling, error) ||
            !sample_solvable(pool, workload, error))
            return false;
    }
    workload->surveyed = true;
    workload->boards = (uint32_t)pool->count;
    workload->states_expanded = pool->count ? filling.states / (double)pool->count : NAN;
    return true;
}

void pool_draw(const struct pool *pool, size_t index, struct board *board) {
    const struct pool_entry *entry = &pool->entries[index];
    const struct recipe recipe = recipe_of(pool, index);
    if (recipe.family)
        recipe_redraw(&recipe, entry->draw, board);
    else
        memcpy(board->cells, entry->board.cells, board_cell_count(board) * sizeof *board->cells);
}

void pool_free(struct pool *pool) {
    for (size_t index = 0; index < pool->count; index++)
        board_free(&pool->entries[index].board);
}

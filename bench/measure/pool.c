#include "bench/measure/pool.h"

#include <math.h>

#include "bench/support/interrupt.h"
#include "solvers/oracle.h"
#include "solvers/registry.h"

enum { SURVEY_CELLS = 200000, SURVEY_LEAST = 4, SURVEY_MOST = BATCH_MOST_BOARDS };
enum { SAMPLE_CELLS = 10000000, SAMPLE_LEAST = 4, SAMPLE_MOST = 400 };

/* The pool of a run with seed S starts at the board of seed 1000 S. */
enum { SEEDS_PER_RUN = 1000 };

/* Near the density at which paths stop existing, a seed may give no board. */
enum { MOST_BARREN_SEEDS = 100 };

size_t pool_survey_size(int32_t size) {
    return boards_within(SURVEY_CELLS, size, SURVEY_LEAST, SURVEY_MOST);
}

/* Far from the pool's seeds, and from those of any other round or run. */
uint64_t pool_round_seed(uint64_t run_seed, uint32_t round) {
    return (run_seed * 10000 + round) * UINT64_C(1000000000);
}

static bool ask_oracle(const struct pool *pool, const struct board *board, int32_t *answer,
                       double *states, struct error *error) {
    struct oracle_result result;
    if (!interrupt_check(error) || !oracle_solve(pool->puzzle, board, &result, error))
        return false;
    *answer = result.answer;
    *states += (double)result.states_expanded;
    return true;
}

/* Makes the board of the first of `tries` seeds that gives one, and moves the recipe's seed past
 * it. If none does, entry->draw is FAMILY_MAX_DRAWS. */
static bool generate(struct recipe *recipe, uint32_t tries, struct board *board,
                     struct pool_entry *entry, struct error *error) {
    do {
        *entry = (struct pool_entry){.seed = recipe->seed};
        const bool ok = recipe_generate(recipe, board, &entry->draw, error);
        recipe->seed++;
        if (ok)
            return true;
    } while (entry->draw == FAMILY_MAX_DRAWS && --tries > 0);
    return false;
}

static bool grow(struct pool *pool, uint32_t tries, struct pool_entry *entry, double *states,
                 struct error *error) {
    struct board board;
    if (!generate(&pool->recipe, tries, &board, entry, error))
        return false;
    const bool ok = ask_oracle(pool, &board, &entry->answer, states, error);
    board_free(&board);
    PUSH(pool->entries, *entry);
    return ok;
}

static bool survey_generated(struct pool *pool, double *states, struct error *error) {
    while (pool->entries.count < pool_survey_size(pool->recipe.size)) {
        struct pool_entry entry;
        if (!grow(pool, 1, &entry, states, error)) {
            pool->entries.count = 0;
            return entry.draw == FAMILY_MAX_DRAWS;
        }
    }
    return true;
}

static bool survey_file(struct pool *pool, double *states, struct error *error) {
    FOR_EACH (board, *pool->file) {
        struct pool_entry entry = {0};
        if (!ask_oracle(pool, board, &entry.answer, states, error))
            return false;
        PUSH(pool->entries, entry);
    }
    return true;
}

static bool sample_solvable(const struct pool *pool, uint64_t seed, double *values,
                            struct error *error) {
    struct recipe recipe = pool->recipe;
    recipe.seed = seed;
    size_t sampled = pool->entries.count, solved = 0;
    bool ok = true;
    if (!recipe.family->redraw_until_solvable || recipe.family->finish) {
        /* No board was redrawn for its own answer, so the pool is a fair sample. */
        FOR_EACH (entry, pool->entries)
            solved += entry->answer != SOLVE_NO_PATH;
    } else {
        struct board board;
        sampled = boards_within(SAMPLE_CELLS, recipe.size, SAMPLE_LEAST, SAMPLE_MOST);
        ok = board_create(&board, recipe.size, error);
        for (uint32_t draw = 0; ok && draw < sampled; draw++) {
            bool solvable = false;
            ok = recipe_try(&recipe, draw, &board, &solvable, error);
            solved += solvable;
        }
        board_free(&board);
    }
    values[SURVEY_SAMPLED] = (double)sampled;
    values[SURVEY_SOLVABLE] = sampled ? (double)solved / (double)sampled : NAN;
    return ok;
}

bool pool_prepare(struct pool *pool, const struct workload *workload, const struct boards *file,
                  uint64_t run_seed, struct row *survey, struct error *error) {
    const uint64_t first_seed = run_seed * SEEDS_PER_RUN;
    *pool = (struct pool){.puzzle = puzzle_find(workload->problem, error),
                          .recipe = {NULL, workload->size, workload->density, first_seed},
                          .file = file};
    double states = 0, *values = survey->values;
    values[SURVEY_SOLVABLE] = NAN;
    if (!pool->puzzle)
        return false;
    if (workload->file
            ? !survey_file(pool, &states, error)
            : !(pool->recipe.family = family_find(pool->puzzle, workload->family, error)) ||
                  !survey_generated(pool, &states, error) ||
                  !sample_solvable(pool, first_seed + SEEDS_PER_RUN - 1, values, error))
        return false;
    pool->surveyed = pool->entries.count;
    values[SURVEY_BOARDS] = (double)pool->surveyed;
    values[SURVEY_STATES] = pool->surveyed ? states / (double)pool->surveyed : NAN;
    return true;
}

bool pool_board(struct pool *pool, size_t index, struct board *board, int32_t *answer,
                struct error *error) {
    if (!pool->recipe.family) {
        *answer = pool->entries.items[index % pool->surveyed].answer;
        return board_copy(board, &pool->file->items[index % pool->surveyed], error);
    }
    struct pool_entry entry;
    for (double states = 0; pool->entries.count <= index;)
        if (!grow(pool, MOST_BARREN_SEEDS, &entry, &states, error))
            return false;
    entry = pool->entries.items[index];
    struct recipe recipe = pool->recipe;
    recipe.seed = entry.seed;
    *answer = entry.answer;
    if (!board_create(board, recipe.size, error))
        return false;
    recipe_redraw(&recipe, entry.draw, board);
    return true;
}

bool pool_deal(struct pool *pool, size_t first, size_t count, struct deck *deck,
               struct error *error) {
    for (size_t index = first; index < first + count; index++) {
        struct board board;
        int32_t answer = 0;
        if (!pool_board(pool, index, &board, &answer, error))
            return false;
        deck_add(deck, &board, answer);
        board_free(&board);
    }
    return true;
}

bool pool_open_counted(struct pool *pool, uint32_t warm, struct deck *deck, struct error *error) {
    const size_t size = (size_t)pool->recipe.size;
    const size_t boards = pool->surveyed < BATCH_MOST_BOARDS ? pool->surveyed : BATCH_MOST_BOARDS;
    if (!deck_open(deck, size * size * (warm + boards), error))
        return false;
    if (pool_deal(pool, boards, warm, deck, error) && pool_deal(pool, 0, boards, deck, error))
        return true;
    deck_close(deck);
    return false;
}

bool pool_deal_fresh(const struct pool *pool, uint64_t *seed, size_t count, struct deck *deck,
                     struct error *error) {
    struct recipe recipe = pool->recipe;
    recipe.seed = *seed;
    bool ok = true;
    for (size_t index = 0; ok && index < count; index++) {
        struct board board;
        struct pool_entry entry;
        double states = 0;
        if (!generate(&recipe, MOST_BARREN_SEEDS, &board, &entry, error))
            return false;
        ok = ask_oracle(pool, &board, &entry.answer, &states, error);
        deck_add(deck, &board, entry.answer);
        board_free(&board);
    }
    *seed = recipe.seed;
    return ok;
}

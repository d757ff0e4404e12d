#include "gen/family.h"

#include <string.h>

#include "solvers/registry.h"

const struct family *family_find(const struct puzzle *puzzle, const char *name,
                                 struct error *error) {
    for (const struct family *family = families; family->name; family++)
        if (family->puzzle == puzzle && strcmp(family->name, name) == 0)
            return family;
    error_set(error, ERROR_INPUT, "unknown family '%s'; the families of %s are:", name,
              puzzle->name);
    for (const struct family *family = families; family->name; family++)
        if (family->puzzle == puzzle)
            error_append(error, " %s", family->name);
    return NULL;
}

bool recipe_check(const struct recipe *recipe, struct error *error) {
    const struct family *family = recipe->family;
    if (!board_check_size(recipe->size, error))
        return false;
    if (recipe->size < family->least_size)
        return failure(error, ERROR_INPUT, "%s %s needs a size of at least %d, not %d",
                       family->puzzle->name, family->name, family->least_size, recipe->size);
    if (!(recipe->density >= 0 && recipe->density <= 1))
        return failure(error, ERROR_INPUT, "density %g is outside 0 to 1", recipe->density);
    if (family->density == 0 && recipe->density != 0)
        return failure(error, ERROR_INPUT, "%s %s takes no density", family->puzzle->name,
                       family->name);
    return true;
}

static void draw_board(const struct recipe *recipe, uint32_t draw, struct board *board) {
    struct random random = random_stream(recipe->seed, draw);
    recipe->family->draw(board, recipe->density, &random);
}

static void finish_board(const struct recipe *recipe, struct board *board) {
    struct random random = random_stream(recipe->seed, UINT64_MAX);
    if (recipe->family->finish)
        recipe->family->finish(board, &random);
}

void recipe_redraw(const struct recipe *recipe, uint32_t draw, struct board *board) {
    draw_board(recipe, draw, board);
    finish_board(recipe, board);
}

static bool solve_draw(const struct recipe *recipe, const struct board *board, int32_t *answer,
                       struct error *error) {
    const struct puzzle *puzzle = recipe->family->puzzle;
    if (!recipe->search)
        return variant_solve(variant_with_role(puzzle, ROLE_TUNED), board, answer, error);
    const bool ok = oracle_solve(puzzle, board, recipe->search, error);
    *answer = ok ? recipe->search->answer : SOLVE_NO_PATH;
    return ok;
}

bool recipe_try(const struct recipe *recipe, uint32_t draw, struct board *board, bool *solvable,
                struct error *error) {
    int32_t answer = 0;
    draw_board(recipe, draw, board);
    if (recipe->family->redraw_until_solvable && !solve_draw(recipe, board, &answer, error))
        return false;
    *solvable = answer != SOLVE_NO_PATH;
    return true;
}

static bool draw_until_solvable(const struct recipe *recipe, struct board *board, uint32_t *draw,
                                struct error *error) {
    for (*draw = 0; *draw < FAMILY_MAX_DRAWS; ++*draw) {
        bool solvable = false;
        if (!recipe_try(recipe, *draw, board, &solvable, error))
            return false;
        if (solvable)
            return true;
    }
    return failure(error, ERROR_INPUT,
                   "density %g is too high for size %d: none of %d draws of %s %s had a path",
                   recipe->density, recipe->size, FAMILY_MAX_DRAWS, recipe->family->puzzle->name,
                   recipe->family->name);
}

bool recipe_generate(const struct recipe *recipe, struct board *board, uint32_t *draw,
                     struct error *error) {
    uint32_t unused = 0;
    if (!recipe_check(recipe, error) || !board_create(board, recipe->size, error))
        return false;
    if (!draw_until_solvable(recipe, board, draw ? draw : &unused, error)) {
        board_free(board);
        return false;
    }
    finish_board(recipe, board);
    return true;
}

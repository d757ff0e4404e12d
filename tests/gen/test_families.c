/* Each family is what its description says, at every small size and some large ones. */
#include "tests/support/testing.h"

#include <stdlib.h>
#include <string.h>

#include "gen/families.h"
#include "solvers/oracle.h"
#include "tests/support/golden.h"

static void seeds_give_the_same_boards(void **state) {
    (void)state;
    struct error error;
    if (!golden_boards_match(&error))
        fail_msg("%s", error.message);
}

static void check_promises(const struct recipe *recipe) {
    const struct family *family = recipe->family;
    const int32_t size = recipe->size;
    const bool is_blocked = strcmp(family->name, "blocked") == 0,
               is_early = strcmp(family->name, "early") == 0;
    struct board board, again;
    struct oracle_result result;
    struct error error;
    uint32_t draw = 0;
    assert_true(recipe_generate(recipe, &board, &draw, &error));
    assert_true(family->puzzle->check(&board, &error));
    assert_true(oracle_solve(family->puzzle, &board, &result, &error));
    assert_int_equal(result.answer == SOLVE_NO_PATH,
                     is_blocked || (is_early && family->puzzle == &rotations_puzzle));

    assert_true(board_create(&again, size, &error));
    recipe_redraw(recipe, draw, &again);
    assert_memory_equal(board.cells, again.cells, board_cell_count(&board) * sizeof(int32_t));

    int32_t filled = 0;
    for (int32_t square = 1; square <= size * size; square++) {
        const int32_t value = board.cells[ladders_index_of(&board, square)];
        filled += value != family->puzzle->blank;
        if (strcmp(family->name, "local") == 0 && value != LADDERS_PLAIN)
            assert_true(abs(value - square) <= 2 * size);
    }
    if (strcmp(family->name, "winding") == 0)
        assert_true(result.answer - (2 * size - 3) >= size / 10);
    else if (strcmp(family->name, "corridor") == 0)
        assert_true(result.states_expanded <= 3 * (uint64_t)result.answer);
    else if (size >= 200)
        assert_float_equal((double)filled / size / size, family->density, 0.015);
    if (size >= 200 && (strcmp(family->name, "winding") == 0 || is_blocked))
        assert_true(result.states_expanded > board_cell_count(&board) / 4);
    if (is_early)
        assert_true(result.states_expanded <= 600 + 100 * (uint64_t)size);
    board_free(&board);
    board_free(&again);
}

static void families_keep_their_promises(void **state) {
    (void)state;
    for (const struct family *family = families; family->name; family++) {
        assert_true(family->least_size <= 10);
        for (int32_t size = family->least_size; size <= 400; size += size < 42 ? 1 : 119)
            for (uint64_t seed = 0; seed < (size < 12 ? 100U : 4U); seed++)
                check_promises(&(struct recipe){family, size, family->density, seed});
    }
}

/* Denser than usual. Even so, `ladders` nearly always has a path. */
static void only_draws_without_a_path_are_rejected(void **state) {
    (void)state;
    const int32_t sizes[] = {12, 60, 140};
    for (const struct family *family = families; family->name; family++) {
        const double high = family->puzzle == &ladders_puzzle ? 0.95 : 0.26;
        uint32_t rejected = 0;
        for (uint32_t draw = 0; family->redraw_until_solvable && draw < 60; draw++) {
            const struct recipe recipe = {family, sizes[draw % 3], family->density ? high : 0, 1};
            struct board board;
            struct oracle_result result;
            struct error error;
            bool solvable = false;
            assert_true(board_create(&board, recipe.size, &error));
            assert_true(recipe_try(&recipe, draw, &board, &solvable, &error));
            assert_true(oracle_solve(family->puzzle, &board, &result, &error));
            assert_int_equal(solvable, result.answer != SOLVE_NO_PATH);
            rejected += !solvable;
            board_free(&board);
        }
        if (family->redraw_until_solvable && family->puzzle == &rotations_puzzle)
            assert_true(rejected > 0);
    }
}

static void impossible_recipes_are_refused(void **state) {
    (void)state;
    struct board board;
    struct error error;
    const struct family *random = family_find(&rotations_puzzle, "random", &error);
    const struct family *winding = family_find(&rotations_puzzle, "winding", &error);
    assert_false(recipe_generate(&(struct recipe){random, 100, 0.4, 1}, &board, NULL, &error));
    assert_non_null(strstr(error.message, "too high for size 100"));
    assert_false(recipe_generate(&(struct recipe){winding, 5, 0, 1}, &board, NULL, &error));
    assert_non_null(strstr(error.message, "at least 6"));
    assert_false(recipe_generate(&(struct recipe){winding, 20, 0.1, 1}, &board, NULL, &error));
    assert_non_null(strstr(error.message, "takes no density"));
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(seeds_give_the_same_boards),
                                       cmocka_unit_test(families_keep_their_promises),
                                       cmocka_unit_test(only_draws_without_a_path_are_rejected),
                                       cmocka_unit_test(impossible_recipes_are_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The oracle against answers worked out by hand, and every variant against the oracle. */
/* takes about 20 s */
#include "tests/support/testing.h"

#include <string.h>

#include "gen/families.h"
#include "gen/trials.h"
#include "solvers/backend.h"
#include "solvers/read.h"
#include "solvers/registry.h"

#define ANSWER(puzzle, size, ...)                                                                  \
    assert_variants_agree(&(puzzle), &(struct board){size, (int32_t[(size) * (size)]){__VA_ARGS__}})

static void ladders_by_hand(void **state) {
    (void)state;
    assert_int_equal(ANSWER(ladders_puzzle, 2, -1, -1, -1, -1), 1);
    /* Square 7 is top left on an odd board. */
    assert_int_equal(ANSWER(ladders_puzzle, 3, 9, -1, -1, -1, -1, -1, -1, -1, -1), 1);
    assert_int_equal(ANSWER(ladders_puzzle, 3, -1, 9, -1, -1, -1, -1, -1, -1, -1), 2);
    /* 2 leads to 8, and the ladder on 8 is not taken. */
    assert_int_equal(ANSWER(ladders_puzzle, 3, -1, 9, -1, -1, -1, -1, -1, 8, -1), 2);
    /* Snakes on 2 to 7 must be taken. One that ends on 7 gets past, and so does a self-jump. */
    assert_int_equal(ANSWER(ladders_puzzle, 3, 1, -1, -1, 1, 1, 1, -1, 1, 1), -1);
    assert_int_equal(ANSWER(ladders_puzzle, 3, 1, -1, -1, 1, 1, 1, -1, 7, 1), 2);
    assert_int_equal(ANSWER(ladders_puzzle, 3, 1, -1, -1, 1, 1, 1, -1, 1, 3), 2);
}

static void rotations_by_hand(void **state) {
    (void)state;
    assert_int_equal(ANSWER(rotations_puzzle, 2, 0, 0, 0, 0), 1);
    assert_int_equal(ANSWER(rotations_puzzle, 2, 0, 0, 1, 0), -1);
    assert_int_equal(ANSWER(rotations_puzzle, 3, 0, 0, 0, 1, 0, 0, 1, 0, 0), 3);
    /* It can only stand up and slide down; the last turn needs the diagonal cell. */
    assert_int_equal(ANSWER(rotations_puzzle, 4, 0, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 1, 0, 0, 0, 0),
                     -1);
    assert_int_equal(ANSWER(rotations_puzzle, 4, 0, 0, 1, 1, 0, 0, 1, 1, 1, 0, 0, 1, 1, 0, 0, 0),
                     7);
}

struct tally {
    const struct puzzle *puzzle;
    size_t solvable, unsolvable, rejected, large_shapes;
    int32_t longest_within_limits;
};

static bool try_board(struct board *board, const char *kind, void *context, struct error *error) {
    (void)error;
    struct tally *tally = context;
    const int32_t answer = assert_variants_agree(tally->puzzle, board);
    ++*(answer == SOLVE_NO_PATH ? &tally->unsolvable : &tally->solvable);
    if (strcmp(kind, TRIAL_REJECTED) == 0) {
        assert_int_equal(answer, SOLVE_NO_PATH);
        tally->rejected++;
    }
    tally->large_shapes += strcmp(kind, "shapes") == 0 && board->size > 128;
    if (board->size <= tally->puzzle->original_size_limit && answer > tally->longest_within_limits)
        tally->longest_within_limits = answer;
    return true;
}

static void variants_agree_on_the_trials(void **state) {
    (void)state;
    for (const struct puzzle *const *puzzle = puzzles; *puzzle; puzzle++) {
        struct tally tally = {.puzzle = *puzzle};
        struct error error;
        assert_true(trials_for_each(*puzzle, BOARD_MAX_SIZE, try_board, &tally, &error));
        assert_true(tally.solvable > 0 && tally.unsolvable > 0);
        if (*puzzle != &ladders_puzzle && *puzzle != &rotations_puzzle)
            continue;
        assert_true(tally.solvable > 1000 && tally.unsolvable > 100);
        assert_true(tally.large_shapes >= 30);
        /* At its own density, no family of `ladders` rejects a draw of these. */
        assert_true(tally.rejected > 20 || *puzzle == &ladders_puzzle);
        assert_true(tally.longest_within_limits >= (*puzzle == &ladders_puzzle ? 394 : 256));
    }
}

static void registry_is_complete(void **state) {
    (void)state;
    for (const struct puzzle *const *puzzle = puzzles; *puzzle; puzzle++) {
        size_t roles[ROLE_COUNT] = {0};
        for (const struct variant *variant = (*puzzle)->variants; variant->name; variant++) {
            roles[variant->role]++;
            assert_non_null(variant->description);
            if (variant->twin)
                assert_true(variant_named(*puzzle, variant->twin) && variant->choice.name &&
                            variant->choice.levels[1] && variant->choice.words[1]);
            if (variant->second_twin)
                assert_non_null(variant_named(*puzzle, variant->second_twin));
            for (const struct variant *other = variant + 1; other->name; other++) {
                assert_string_not_equal(variant->name, other->name);
                assert_true(variant->solve != other->solve);
            }
        }
        assert_int_equal(roles[ROLE_FACTORIAL], (*puzzle)->factors->name ? 16 : 0);
        assert_true(roles[ROLE_BASELINE] == 1 && roles[ROLE_CONTROL] == 1 &&
                    roles[ROLE_TUNED] == 1 && roles[ROLE_YARDSTICK] == 1);
    }
}

static void read_sees_every_cell(void **state) {
    (void)state;
    int32_t cells[13 * 13] = {0};
    for (int32_t size = 2; size <= 13; size++) {
        for (int32_t index = 0; index < size * size; index++) {
            cells[index] = 5;
            assert_int_equal(read_board(&(struct board){size, cells}), 5);
            for (const struct backend *const *each = backends; *each; each++)
                if (cpu_has((*each)->needs))
                    assert_int_equal((*each)->read(&(struct board){size, cells}), 5);
            cells[index] = 0;
        }
    }
}

static void the_first_invalid_cell_is_found(void **state) {
    (void)state;
    enum { SIZE = 13, CELLS = SIZE * SIZE };
    const struct {
        int32_t blank, highest, invalid[4];
    } rules[] = {{-1, CELLS, {0, -2, CELLS + 1, INT32_MIN}}, {0, 1, {-1, 2, 1 << 16, INT32_MAX}}};
    int32_t cells[CELLS];
    const struct board board = {SIZE, cells};
    for (const struct backend *const *each = backends; *each; each++) {
        for (size_t rule = 0; rule < 2 && cpu_has((*each)->needs); rule++) {
            const int32_t blank = rules[rule].blank, highest = rules[rule].highest;
            for (size_t index = 0; index < CELLS; index++)
                cells[index] = (int32_t[]){blank, 1, highest}[index % 3];
            assert_int_equal((*each)->find_invalid(&board, blank, highest), CELLS);
            for (size_t index = CELLS; index-- > 0; cells[index] = blank) {
                for (size_t value = 0; value < 4; value++) {
                    cells[index] = rules[rule].invalid[value];
                    assert_int_equal((*each)->find_invalid(&board, blank, highest), index);
                }
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(ladders_by_hand),
                                       cmocka_unit_test(rotations_by_hand),
                                       cmocka_unit_test(variants_agree_on_the_trials),
                                       cmocka_unit_test(registry_is_complete),
                                       cmocka_unit_test(read_sees_every_cell),
                                       cmocka_unit_test(the_first_invalid_cell_is_found)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

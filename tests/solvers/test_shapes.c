/* Every back end against the oracle on shapes of no family, where `tuned` changes its method most.
 * The plain variants are left out, which leaves time for many more boards than the trials have. */
#include "tests/support/testing.h"

#include "gen/families.h"
#include "gen/shapes.h"
#include "solvers/backend.h"
#include "solvers/oracle.h"
#include "tests/support/heap_meter.h"

enum { BOARDS = 1500 };

static void check_variant(const struct variant *variant, const struct backend *backend,
                          const struct board *board, int32_t expected, uint64_t seed) {
    heap_meter_start(0);
    const int32_t answer = variant->solve_on(backend, board);
    const struct heap_usage usage = heap_meter_stop();
    if (answer != expected)
        fail_msg("%s on %s gave %d, not %d, for seed %d", variant->name, backend->name, answer,
                 expected, (int)seed);
    assert_int_equal(usage.live_bytes, 0);
    assert_in_range(usage.peak_bytes, 0, variant->bytes_per_cell * board_cell_count(board) + 65536);
}

static void check_shapes(const struct puzzle *puzzle, shape_function *draw) {
    size_t solvable = 0;
    for (uint64_t seed = 0; seed < BOARDS; seed++) {
        struct random random = random_stream(seed, 0);
        const struct shape shape = shape_at_random(&random);
        struct board board;
        struct oracle_result expected;
        struct error error;
        assert_true(
            board_create(&board, random_between(&random, 30, seed % 16 ? 110 : 400), &error));
        draw(&board, &shape, &random);
        assert_true(puzzle->check(&board, &error));
        assert_true(oracle_solve(puzzle, &board, &expected, &error));
        for (const struct variant *variant = puzzle->variants; variant->name; variant++)
            for (const struct backend *const *each = backends; variant->solve_on && *each; each++)
                if (cpu_has((*each)->needs))
                    check_variant(variant, *each, &board, expected.answer, seed);
        solvable += expected.answer != SOLVE_NO_PATH;
        board_free(&board);
    }
    assert_in_range(solvable, BOARDS / 5, BOARDS * 4 / 5);
}

static void shapes_of_ladders(void **state) {
    (void)state;
    check_shapes(&ladders_puzzle, ladders_draw_shape);
}

static void shapes_of_rotations(void **state) {
    (void)state;
    check_shapes(&rotations_puzzle, rotations_draw_shape);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(shapes_of_ladders),
                                       cmocka_unit_test(shapes_of_rotations)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Every variant keeps to the memory that its row declares, frees it, and survives going without. */
#include "tests/support/testing.h"

#include <stdlib.h>
#include <string.h>

#include "gen/family.h"
#include "solvers/registry.h"
#include "tests/support/heap_meter.h"

/* The number of blocks decides whether a call takes page faults, so only one choice may vary it. */
static void check_blocks(const struct puzzle *puzzle, const struct variant *variant,
                         int64_t blocks) {
    const struct variant *twin = variant->twin ? variant_named(puzzle, variant->twin) : variant;
    if (twin->role != ROLE_FACTORIAL)
        return;
    const bool separate = strcmp(variant->name, "separate-blocks") == 0;
    if (separate ? blocks < 3 : blocks != 1)
        fail_msg("%s made %ld allocations", variant->name, blocks);
}

static void check_variant(const struct puzzle *puzzle, const struct variant *variant,
                          const struct board *board) {
    heap_meter_start(0);
    const int32_t answer = variant->solve(board);
    const struct heap_usage usage = heap_meter_stop();
    assert_int_equal(usage.live_bytes, 0);
    if ((size_t)usage.peak_bytes > variant->bytes_per_cell * board_cell_count(board) + 65536)
        fail_msg("%s took %ld bytes at size %d", variant->name, usage.peak_bytes, board->size);
    check_blocks(puzzle, variant, usage.allocations);
    if (variant->role == ROLE_TUNED)
        assert_in_range(variant->bytes_per_cell, 0, sizeof *board->cells);

    for (int64_t refused = 1; refused <= usage.allocations; refused++) {
        heap_meter_start(refused);
        const int32_t starved = variant->solve(board);
        assert_int_equal(heap_meter_stop().live_bytes, 0);
        assert_true(starved == SOLVE_NO_MEMORY || starved == answer);
    }
}

static void memory_is_bounded_and_optional(void **state) {
    (void)state;
    const int32_t sizes[] = {20, 130, 400};
    for (const struct family *family = families; family->name; family++) {
        for (size_t index = 0; index < 3; index++) {
            const struct recipe recipe = {family, sizes[index], family->density, 1};
            struct board board;
            struct error error;
            assert_true(recipe_generate(&recipe, &board, NULL, &error));
            for (const struct variant *each = family->puzzle->variants; each->name; each++)
                if (variant_runs_here(each))
                    check_variant(family->puzzle, each, &board);
            board_free(&board);
        }
    }
}

static void shrinking_to_nothing_frees(void **state) {
    (void)state;
    void *(*volatile resize)(void *, size_t) = realloc; /* which the compiler cannot see through */
    heap_meter_start(0);
    // NOLINTNEXTLINE(clang-analyzer-optin.portability.UnixAPI): solutions do it
    free(resize(resize(NULL, 1000), 0));
    assert_int_equal(heap_meter_stop().live_bytes, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(memory_is_bounded_and_optional),
                                       cmocka_unit_test(shrinking_to_nothing_frees)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "bench/harness/contender/layouts.h"
#include "tests/support/testing.h"

static void a_round_has_every_alignment(void **state) {
    (void)state;
    for (uint32_t set = 0; set < 12; set++)
        for (uint32_t layout = 0; layout < LAYOUT_COUNT; layout++)
            assert_int_equal(layout_offset(7, 3, set, 12, layout) % 64, LAYOUT_STEP * layout);
}

/* Wherever a function lies in its object, no bit of its address is the same in a whole round. */
static void a_round_has_both_values_of_every_bit(void **state) {
    (void)state;
    for (uint32_t function = 0; function < 4096; function += 16)
        for (int bit = 4; bit <= 11; bit++) {
            uint32_t ones = 0;
            for (uint32_t layout = 0; layout < LAYOUT_COUNT; layout++)
                ones += (layout_offset(1, 0, 0, 8, layout) + function) >> bit & 1;
            assert_in_range(ones, 1, LAYOUT_COUNT - 1);
        }
}

/* Of 64 random places, the number with a bit set would have a variance of 16. */
static void a_run_balances_every_bit(void **state) {
    (void)state;
    double squares = 0, count = 0;
    for (uint64_t seed = 1; seed <= 20; seed++)
        for (uint32_t function = 0; function < 4096; function += 208)
            for (int bit = 4; bit <= 11; bit++) {
                uint32_t ones = 0;
                for (uint32_t index = 0; index < 16 * LAYOUT_COUNT; index++)
                    ones +=
                        (layout_offset(seed, 0, index / LAYOUT_COUNT, 16, index % LAYOUT_COUNT) +
                         function) >>
                            bit &
                        1;
                squares += (ones - 32.0) * (ones - 32.0);
                count++;
            }
    assert_true(squares / count < 1.6);
}

static void rounds_objects_and_seeds_differ(void **state) {
    (void)state;
    uint64_t lines = 0, distances = 0, starts = 0;
    for (uint32_t set = 0; set < 64; set++) {
        const uint32_t one = layout_offset(1, 0, set, 64, 0) / 64,
                       other = layout_offset(1, 1, set, 64, 0) / 64;
        lines |= UINT64_C(1) << one;
        distances |= UINT64_C(1) << (one - other) % 64;
        starts |= UINT64_C(1) << layout_offset(set, 0, 0, 2, 0) / 64;
    }
    assert_int_equal(__builtin_popcountll(lines), 64);
    assert_true(__builtin_popcountll(distances) > 30);
    assert_true(__builtin_popcountll(starts) > 30);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_round_has_every_alignment),
        cmocka_unit_test(a_round_has_both_values_of_every_bit),
        cmocka_unit_test(a_run_balances_every_bit),
        cmocka_unit_test(rounds_objects_and_seeds_differ),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

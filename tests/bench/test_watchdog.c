#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "bench/puzzles/puzzle.h"
#include "gen/family.h"
#include "tests/support/testing.h"

static int32_t crash(const struct board *board) {
    (void)board;
    abort();
}

static int32_t hang(const struct board *board) {
    while (board)
        pause();
    return 0;
}

static void assert_blamed(solve_function *tuned, const char *words) {
    const struct variant variants[] = {{.name = "tuned", .solve = tuned, .role = ROLE_TUNED}, {0}};
    const struct puzzle puzzle = {.name = "maze", .variants = variants};
    const struct family family = {.name = "random", .puzzle = &puzzle};
    struct error error;
    int32_t answer = 0;
    assert_false(recipe_solve(&(struct recipe){&family, 7, 0, 3}, &(struct board){.size = 7},
                              &answer, &error));
    assert_non_null(strstr(error.message, words));
    assert_non_null(strstr(error.message, "maze random, n=7, seed 3"));
}

static void a_fault_while_drawing_is_an_error(void **state) {
    (void)state;
    watchdog_start();
    assert_blamed(crash, "tuned crashed (Aborted)");
    assert_blamed(hang, "tuned hung");
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_fault_while_drawing_is_an_error)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
